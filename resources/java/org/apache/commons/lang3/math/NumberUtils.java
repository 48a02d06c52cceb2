package org.apache.commons.lang3.math;

import shufflescope.commons.CommonNumberUtils;

public class NumberUtils extends CommonNumberUtils {}
