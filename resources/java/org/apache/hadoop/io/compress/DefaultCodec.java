package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import shufflescope.files.Packer;
import shufflescope.files.Unpacker;
import shufflescope.files.Zlib;

public class DefaultCodec implements Configurable, CompressionCodec {
    private Configuration conf;

    @Override
    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    @Override
    public Configuration getConf() {
        return conf;
    }

    @Override
    public String getDefaultExtension() {
        return ".deflate";
    }

    int format() {
        return Zlib.ZLIB;
    }

    @Override
    public CompressionOutputStream createOutputStream(OutputStream to) throws IOException {
        Packer packer = new Packer(to, format());
        return new CompressionOutputStream(to) {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int at, int count) throws IOException {
                packer.write(bytes, at, count);
            }

            @Override
            public void finish() throws IOException {
                packer.finish();
            }

            @Override
            public void resetState() {
                packer.restart();
            }
        };
    }

    @Override
    public CompressionInputStream createInputStream(InputStream from) throws IOException {
        Unpacker unpacker = new Unpacker(from, format());
        return new CompressionInputStream(from) {
            @Override
            public int read() throws IOException {
                return unpacker.read();
            }

            @Override
            public int read(byte[] into, int at, int count) throws IOException {
                return unpacker.read(into, at, count);
            }

            @Override
            public int available() throws IOException {
                return unpacker.available();
            }

            @Override
            public void resetState() {
                unpacker.restart();
            }

            @Override
            public void close() throws IOException {
                unpacker.close();
            }
        };
    }
}
