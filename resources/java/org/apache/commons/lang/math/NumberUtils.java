package org.apache.commons.lang.math;

import shufflescope.commons.CommonNumberUtils;

public class NumberUtils extends CommonNumberUtils {}
