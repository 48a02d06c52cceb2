package org.apache.commons.lang3.builder;

import shufflescope.commons.CommonEqualsBuilder;

public class EqualsBuilder extends CommonEqualsBuilder<EqualsBuilder> {
    public Boolean build() {
        return isEquals();
    }
}
