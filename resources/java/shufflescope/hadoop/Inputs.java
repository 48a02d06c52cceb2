package shufflescope.hadoop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** The paths that MultipleInputs gave one format and one mapper. */
public final class Inputs {
    /** Both are lists of "path;class". */
    public static final String FORMATS = "mapreduce.input.multipleinputs.dir.formats";
    public static final String MAPPERS = "mapreduce.input.multipleinputs.dir.mappers";

    public final Class<?> format;
    public final Class<?> mapper;
    private final List<Path> paths = new ArrayList<>();

    private Inputs(Class<?> format, Class<?> mapper) {
        this.format = format;
        this.mapper = mapper;
    }

    public Path[] paths() {
        return paths.toArray(new Path[0]);
    }

    public static void add(Configuration conf, String list, Path path, Class<?> type) {
        String item = path + ";" + type.getName();
        conf.set(list, conf.get(list) == null ? item : conf.get(list) + "," + item);
        Engine.noteChoice(list, type.getName());
    }

    /** A path that is added twice keeps only its last classes. */
    static Map<Path, Class<?>> read(Configuration conf, String list) {
        Map<Path, Class<?>> classes = new LinkedHashMap<>();
        for (String item : conf.getStringCollection(list)) {
            String[] parts = item.split(";");
            try {
                classes.put(new Path(parts[0]), conf.getClassByName(parts[1]));
            } catch (ClassNotFoundException e) {
                throw new RuntimeException(e);
            }
        }
        return classes;
    }

    public static List<Inputs> of(Configuration conf, Class<?> jobsMapper) {
        Map<Path, Class<?>> formats = read(conf, FORMATS);
        Map<Path, Class<?>> mappers = read(conf, MAPPERS);
        Engine.needInput(InputFiles.texts(formats.keySet().toArray(new Path[0])));
        Map<String, Inputs> all = new LinkedHashMap<>();
        for (Path path : formats.keySet()) {
            Inputs inputs = new Inputs(formats.get(path), mappers.getOrDefault(path, jobsMapper));
            all.computeIfAbsent(inputs.format + " " + inputs.mapper, name -> inputs).paths.add(path);
        }
        return new ArrayList<>(all.values());
    }
}
