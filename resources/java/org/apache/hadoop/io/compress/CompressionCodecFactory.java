package org.apache.hadoop.io.compress;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.ReflectionUtils;
import shufflescope.runtime.Host;
import shufflescope.runtime.Unsupported;

/**
 * A file or a name that calls for one of Hadoop's other codecs is refused, so that packed bytes are never read as
 * text.
 */
public class CompressionCodecFactory {
    private static final String[][] REFUSED = {
            {".bz2", "BZip2Codec"}, {".lz4", "Lz4Codec"}, {".snappy", "SnappyCodec"}, {".zst", "ZStandardCodec"}};
    private static final String PACKAGE = "org.apache.hadoop.io.compress.";

    private final Configuration conf;

    public CompressionCodecFactory(Configuration conf) {
        this.conf = conf;
    }

    public CompressionCodec getCodec(Path file) {
        String name = file.getName().toLowerCase();
        for (String[] codec : REFUSED) {
            if (name.endsWith(codec[0]))
                Host.refuse(PACKAGE + codec[1]);
        }
        return name.endsWith(".gz")         ? getCodecByName("gzip")
                : name.endsWith(".deflate") ? getCodecByName("deflate")
                                            : null;
    }

    public CompressionCodec getCodecByClassName(String name) {
        return name.startsWith(PACKAGE) ? getCodecByName(name) : null;
    }

    public CompressionCodec getCodecByName(String name) {
        Class<? extends CompressionCodec> type = getCodecClassByName(name);
        return type == null ? null : ReflectionUtils.newInstance(type, conf);
    }

    public Class<? extends CompressionCodec> getCodecClassByName(String name) {
        for (String[] codec : REFUSED) {
            if (isNameOf(codec[1], name))
                Host.refuse(PACKAGE + codec[1]);
        }
        if (isNameOf("GzipCodec", name))
            return GzipCodec.class;
        return isNameOf("DefaultCodec", name)    ? DefaultCodec.class
                : isNameOf("DeflateCodec", name) ? DeflateCodec.class
                                                 : null;
    }

    private static boolean isNameOf(String codec, String name) {
        return name.equals(PACKAGE + codec) || codec.equalsIgnoreCase(name) || codec.equalsIgnoreCase(name + "Codec");
    }

    public static String removeSuffix(String name, String suffix) {
        return name.endsWith(suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }

    @Override
    @Unsupported
    public native String toString();
}
