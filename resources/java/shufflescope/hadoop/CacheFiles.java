package shufflescope.hadoop;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.filecache.DistributedCache;
import shufflescope.files.Disk;

/** While a job runs, each of its cache files is also in the working folder, under its #name or else its own. */
public final class CacheFiles {
    private CacheFiles() {
    }

    /** Takes in those of the option -files, and throws if one is missing. */
    static List<URI> check(JobConf conf) throws IOException {
        for (String name : conf.getStringCollection("tmpfiles"))
            DistributedCache.addCacheFile(URI.create(name), conf);
        conf.unset("tmpfiles");
        List<URI> linked = new ArrayList<>();
        URI[] files = DistributedCache.getCacheFiles(conf);
        for (URI file : files == null ? new URI[0] : files) {
            Path path = new Path(file.getScheme(), file.getAuthority(), file.getPath());
            if (Disk.find(path.toString(), Disk.READ) == Disk.NONE)
                throw new FileNotFoundException("File does not exist: " + file);
            linked.add(file);
        }
        return linked;
    }

    private static String pathOf(URI file) {
        return Disk.normalize(new Path(file.getScheme(), file.getAuthority(), file.getPath()).toString());
    }

    private static String linkOf(URI file) {
        return Disk.normalize(file.getFragment() != null ? file.getFragment() : new Path(pathOf(file)).getName());
    }

    static void link(List<URI> files, JobConf conf) {
        List<String> copies = new ArrayList<>();
        for (URI file : files) {
            copies.add("file:" + pathOf(file));
            // What is in the way stays, as on Hadoop.
            if (Disk.kind(linkOf(file)) == Disk.NONE)
                Disk.alias(linkOf(file), pathOf(file));
        }
        if (!copies.isEmpty())
            conf.set(MRJobConfig.CACHE_LOCALFILES, String.join(",", copies));
    }

    /** The local runner names its copies "file:/…", which java.io cannot open. A cluster gives plain paths. */
    public static void noteOpenedByJavaIo(String path) {
        Task task = Task.current();
        if (task != null && task.conf.getStringCollection(MRJobConfig.CACHE_LOCALFILES).contains(path))
            Engine.noteCacheFileOpenedByUri();
    }

    static void unlink(List<URI> files) {
        for (URI file : files)
            Disk.alias(linkOf(file), "");
    }
}
