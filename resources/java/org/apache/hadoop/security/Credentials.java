package org.apache.hadoop.security;

/** A job's tokens and keys, of which it has none here. */
public class Credentials {
}
