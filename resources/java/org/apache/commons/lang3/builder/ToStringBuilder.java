package org.apache.commons.lang3.builder;

import shufflescope.commons.CommonToStringBuilder;

public class ToStringBuilder extends CommonToStringBuilder<ToStringBuilder> {
    public ToStringBuilder(Object described) {
        super(described);
    }

    public String build() {
        return toString();
    }
}
