package org.apache.commons.lang3.builder;

import shufflescope.commons.CommonHashCodeBuilder;

public class HashCodeBuilder extends CommonHashCodeBuilder<HashCodeBuilder> {
    public HashCodeBuilder() {
        this(17, 37);
    }

    public HashCodeBuilder(int start, int multiplier) {
        super(start, multiplier);
    }

    public Integer build() {
        return toHashCode();
    }
}
