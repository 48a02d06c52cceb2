package org.apache.hadoop.mapreduce;

public enum TaskType { MAP, REDUCE, JOB_SETUP, JOB_CLEANUP, TASK_CLEANUP }
