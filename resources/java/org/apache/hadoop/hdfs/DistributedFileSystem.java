package org.apache.hadoop.hdfs;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

public class DistributedFileSystem extends FileSystem {
    private URI uri = URI.create("hdfs://localhost");

    public DistributedFileSystem() {
    }

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        super.initialize(name, conf);
        uri = URI.create(
                name.getScheme() + "://" + (name.getRawAuthority() == null ? "localhost" : name.getRawAuthority()));
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public String toString() {
        return "DFS[" + uri + "]";
    }
}
