package org.apache.commons.lang.builder;

import shufflescope.commons.CommonToStringBuilder;

public class ToStringBuilder extends CommonToStringBuilder<ToStringBuilder> {
    public ToStringBuilder(Object described) {
        super(described);
    }
}
