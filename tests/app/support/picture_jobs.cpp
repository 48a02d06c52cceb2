#include "tests/app/support/picture_jobs.h"

#include "core/job/job_file.h"
#include "tests/core/support/files.h"

namespace shufflescope::test {

Job sample(const QString &name)
{
    return loadJob(sourcePath("sample-data/" + name + ".toml"));
}

Job withRows(Job job, int rows, const std::function<QString(int)> &row)
{
    job.input.files.clear();
    job.input.text = "";
    for (int index = 0; index < rows; ++index)
        *job.input.text += row(index) + '\n';
    return job;
}

QString scatteredPair(int row)
{
    return QString("%1 %2").arg(row * 37 % 101).arg(row * 13 % 17);
}

std::map<QString, Job> awkwardJobs()
{
    std::map<QString, Job> jobs;
    const auto add = [&](const char *name, const Job &job) -> Job & { return jobs[name] = job; };

    Job &grid = add("8 maps by 8 reducers", withRows(sample("secondary-sort"), 96, scatteredPair));
    grid.input.recordsPerMap = 12;
    grid.partition.reducers = 8;

    Job &crowd = add("30 maps by 40 reducers", withRows(sample("secondary-sort"), 60, scatteredPair));
    crowd.input.recordsPerMap = 2;
    crowd.partition.reducers = 40;

    Job &oneSpill = add("a spill of 200 records", withRows(sample("secondary-sort"), 200, scatteredPair));
    oneSpill.input.recordsPerMap = 0;
    oneSpill.shuffle.bufferBytes = defaultBufferBytes;

    Job &passes = add("many spills and passes", withRows(sample("secondary-sort"), 60, scatteredPair));
    passes.input.recordsPerMap = 0;
    passes.shuffle = {80, 0.8, 12};

    Job &wide = add("five fields", withRows(sample("secondary-sort"), 20, scatteredPair));
    wide.key.fields = {{"first", FieldType::Int},
                       {"second", FieldType::Long},
                       {"aFieldWithALongName", FieldType::Double},
                       {"fourth", FieldType::String},
                       {"fifth", FieldType::Text}};
    wide.mapJava = "emit(first % 2, second % 2 * 10000000000L, 1.0 / 3, \"item \" + first, \"x\" + second, second);";
    wide.sort = {};

    add("long Chinese text", withRows(sample("word-count"), 6, [](int row) {
            return QString("环形缓冲区写满之前就开始溢写到本地磁盘").repeated(1 + row % 3) + " 分区 归并";
        }));
    add("empty partitions", withRows(sample("secondary-sort"), 10, [](int row) { return QString("3 %1").arg(row); }));
    add("empty input", withRows(sample("secondary-sort"), 0, scatteredPair));

    for (const char *name : {"course-total-order", "course-flow-by-prefix", "engine-heap-sort", "engine-large-records",
                             "engine-nothing-emitted", "engine-merge-passes", "error-division-by-zero",
                             "error-illegal-partition", "error-number-format", "java-whole-classes"})
        add(name, loadJob(sourcePath(QString("tests/conformance/%1/job.toml").arg(name))));

    const QString fails = "if (key.toString().length() == 5) throw new IllegalStateException(\"five\");";
    add("combiner fails", sample("word-count")).combineJava = fails;
    add("reduce fails", sample("word-count")).reduceJava = fails;
    add("grouping fails", sample("secondary-sort")).group = {
        {},
        "public int compare(WritableComparable a, WritableComparable b) { return 1 / (((IntPair) b).getFirst() - 60); "
        "}"};
    return jobs;
}

} // namespace shufflescope::test
