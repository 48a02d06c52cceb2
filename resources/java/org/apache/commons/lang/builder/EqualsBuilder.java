package org.apache.commons.lang.builder;

import shufflescope.commons.CommonEqualsBuilder;

public class EqualsBuilder extends CommonEqualsBuilder<EqualsBuilder> {}
