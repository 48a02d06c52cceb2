package org.apache.hadoop.mapreduce.security;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.Credentials;

public class TokenCache {
    /** Without Kerberos, as here, there is nothing to obtain. */
    public static void obtainTokensForNamenodes(Credentials credentials, Path[] paths, Configuration conf)
            throws IOException {
    }
}
