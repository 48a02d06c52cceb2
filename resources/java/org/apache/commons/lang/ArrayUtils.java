package org.apache.commons.lang;

import shufflescope.commons.CommonArrayUtils;

public class ArrayUtils extends CommonArrayUtils {}
