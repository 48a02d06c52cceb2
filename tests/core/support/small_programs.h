#pragma once

// Pieces of Java from which tests put together the members and the setUp of a smallProject.

#include <QString>

namespace shufflescope::test {

/// A mapper M that has the words of its line in `w`, and a setUp that chooses it.
inline QString mapper(const QString &key, const QString &value, const QString &body, const QString &members = {})
{
    return QString("public static class M extends Mapper<LongWritable, Text, %1, %2> { %4 protected void map("
                   "LongWritable at, Text line, Context c) throws IOException, InterruptedException { "
                   "String[] w = line.toString().split(\" \"); %3 } "
                   "static void use(Job job) { job.setMapperClass(M.class); job.setMapOutputKeyClass(%1.class); "
                   "job.setMapOutputValueClass(%2.class); } }\n")
        .arg(key, value, body, members);
}

inline QString reducer(const QString &key, const QString &value, const QString &body, const QString &members = {},
                       const QString &name = "R")
{
    return QString("public static class %5 extends Reducer<%1, %2, Object, Object> { %4 protected void reduce(%1 k, "
                   "Iterable<%2> vs, Context c) throws IOException, InterruptedException { %3 } }\n")
        .arg(key, value, body, members, name);
}

inline QString cleanup(const QString &body)
{
    return "protected void cleanup(Context c) throws IOException, InterruptedException { " + body + " }";
}

/// A key K of a name and a number.
inline QString pairKey(const QString &compareTo,
                       const QString &members = "public int hashCode() { return s.hashCode(); }")
{
    return "public static class K implements WritableComparable<K> { String s; int n; public K() {} "
           "K(String[] w) { s = w[0]; n = Integer.parseInt(w[1]); } "
           "public void write(DataOutput o) throws IOException { o.writeUTF(s); o.writeInt(n); } "
           "public void readFields(DataInput i) throws IOException { s = i.readUTF(); n = i.readInt(); } "
           "public String toString() { return s + \" \" + n; } "
           "public int compareTo(K o) { return " +
           compareTo + "; } " + members + " }\n";
}

/// A value V with these fields, which a mapper fills in as `v`.
inline QString beanJob(const QString &fields, const QString &write, const QString &read, const QString &fill,
                       const QString &shown = "0")
{
    return QString("public static class V implements Writable { %1 public void write(DataOutput o) throws IOException "
                   "{ %2 } public void readFields(DataInput i) throws IOException { %3 } "
                   "public String toString() { return \"v\" + %4; } }\n")
               .arg(fields, write, read, shown) +
           mapper("Text", "V", fill + " c.write(new Text(w[0]), v);", "V v = new V();");
}

inline QString partitioner(const QString &key, const QString &value, const QString &body)
{
    return QString("public static class P extends Partitioner<%1, %2> { public int getPartition(%1 k, %2 v, int n) "
                   "{ %3 } }\n")
        .arg(key, value, body);
}

inline QString grouping(const QString &parameters, const QString &body)
{
    return "public static class G extends WritableComparator { public G() { super(K.class, true); } "
           "public int compare(" +
           parameters + ") { " + body + " } }\n";
}

inline const QString rows = "ant 3\nbee 12\nant 7\ncat 12\nbee 5\nant 20\n";
inline const QString counts =
    mapper("Text", "IntWritable", "c.write(new Text(w[0]), new IntWritable(Integer.parseInt(w[1])));");
inline const QString pairs = mapper("K", "NullWritable", "c.write(new K(w), NullWritable.get());");
inline const QString sum = "int t = 0; for (IntWritable v : vs) t += v.get(); ";
inline const QString byBoth = "s.equals(o.s) ? Integer.compare(n, o.n) : s.compareTo(o.s)";
inline const QString unreduced = "M.use(job);";
inline const QString reduced = "M.use(job); job.setReducerClass(R.class);";
inline const QString combined = reduced + "job.setCombinerClass(R.class);";
inline const QString inThree = "M.use(job); job.setPartitionerClass(P.class); job.setNumReduceTasks(3);";
inline const QString grouped = reduced + "job.setGroupingComparatorClass(G.class);";

} // namespace shufflescope::test
