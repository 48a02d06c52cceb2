<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Choices</name>
    <message>
        <source>Each line as a key</source>
        <translation>每行文本作为键</translation>
    </message>
    <message>
        <source>Each word, with the count 1</source>
        <translation>每个单词，计数 1</translation>
    </message>
    <message>
        <source>Each field from its column</source>
        <translation>各字段取自同名的列</translation>
    </message>
    <message>
        <source>Each row&apos;s %1, with the count 1</source>
        <translation>每行的 %1，计数 1</translation>
    </message>
    <message>
        <source>Each word of %1, with the count 1</source>
        <translation>%1 中的每个单词，计数 1</translation>
    </message>
    <message>
        <source>The number of records</source>
        <translation>记录的条数</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>每条记录</translation>
    </message>
    <message>
        <source>The first record</source>
        <translation>第一条记录</translation>
    </message>
    <message>
        <source>The first %1 records</source>
        <translation>前 %1 条记录</translation>
    </message>
    <message>
        <source>The sum of %1</source>
        <translation>%1 的总和</translation>
    </message>
    <message>
        <source>The maximum of %1</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>The minimum of %1</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>%1 的平均值</translation>
    </message>
    <message>
        <source>No combiner</source>
        <translation>不用 Combiner</translation>
    </message>
    <message>
        <source>%1, ascending</source>
        <translation>%1 升序</translation>
    </message>
    <message>
        <source>Every field, ascending</source>
        <translation>所有字段升序</translation>
    </message>
    <message>
        <source>%1, descending</source>
        <translation>%1 降序</translation>
    </message>
    <message>
        <source>Every field, descending</source>
        <translation>所有字段降序</translation>
    </message>
    <message>
        <source>%1 before the other fields, ascending</source>
        <translation>先按 %1 升序，再按其余字段</translation>
    </message>
    <message>
        <source>%1 before the other fields, descending</source>
        <translation>先按 %1 降序，再按其余字段</translation>
    </message>
    <message>
        <source>Same as the sort comparator</source>
        <translation>与排序比较器相同</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Hash of %1</source>
        <translation>%1 的哈希值</translation>
    </message>
    <message>
        <source>Hash of the whole key</source>
        <translation>整个键的哈希值</translation>
    </message>
    <message>
        <source>Ranges of keys (total sort)</source>
        <translation>按照键的范围（全排序）</translation>
    </message>
    <message>
        <source>Every value, after %1</source>
        <translation>%1 和每个值</translation>
    </message>
    <message>
        <source>Ranges at the job&apos;s split points</source>
        <translation>按作业给定的分割点划分范围</translation>
    </message>
    <message>
        <source>%1, as Java prints it</source>
        <translation>%1，按 Java 的格式输出</translation>
    </message>
    <message>
        <source>The combiner “%1” folds several records into one, so the reducer “%2” would give a wrong answer. Remove the combiner, or let the reducer compute the same. To watch it go wrong, add a comment to the combiner&apos;s Java, which makes it your own code.</source>
        <translation>Combiner“%1”会把多条记录合成一条，因此 reducer“%2”会算出错误的结果。请去掉 Combiner，或让 reducer 做同样的计算。如果想观察它怎样出错，请在 Combiner 的 Java 代码中加一条注释，它就成了你自己的代码。</translation>
    </message>
    <message>
        <source>None: one ReduceTask gets all</source>
        <translation>无：全部交给一个 ReduceTask</translation>
    </message>
</context>
</TS>
