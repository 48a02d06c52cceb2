package org.apache.commons.lang3;

import shufflescope.commons.CommonArrayUtils;

public class ArrayUtils extends CommonArrayUtils {}
