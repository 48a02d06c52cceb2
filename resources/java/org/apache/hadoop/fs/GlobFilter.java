package org.apache.hadoop.fs;

import java.io.IOException;
import java.util.regex.Pattern;

public class GlobFilter implements PathFilter {
    private final String glob;
    private final Pattern regex;

    public GlobFilter(String glob) throws IOException {
        this.glob = glob;
        regex = Globber.regexOf(glob);
    }

    public boolean hasPattern() {
        return regex != null;
    }

    @Override
    public boolean accept(Path path) {
        return regex == null ? glob.equals(path.getName()) : regex.matcher(path.getName()).matches();
    }
}
