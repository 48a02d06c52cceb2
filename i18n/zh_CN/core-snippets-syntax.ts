<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>A semicolon (;) is missing here.</source>
        <translation>这里缺少分号（;）。</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>一个名称</translation>
    </message>
    <message>
        <source>The code ends where Java expects %1.</source>
        <translation>代码到此结束，但 Java 还需要 %1。</translation>
    </message>
    <message>
        <source>Java expects %1 here, but finds %2</source>
        <translation>Java 在这里需要 %1，却遇到了 %2</translation>
    </message>
    <message>
        <source>This %1 is never closed: a %2 is missing.</source>
        <translation>这个 %1 没有闭合：缺少 %2。</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>一个类型</translation>
    </message>
    <message>
        <source>This } closes nothing. There is one too many, or a { is missing.</source>
        <translation>这个 } 没有与之配对的 {：要么多了一个 }，要么少了一个 {。</translation>
    </message>
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>Java 在这里需要方法、字段或类。语句只能写在方法里，请连同方法头一起粘贴整个方法。</translation>
    </message>
    <message>
        <source>The method %1 needs a return type before its name, such as int.</source>
        <translation>方法 %1 的名称前缺少返回类型，例如 int。</translation>
    </message>
    <message>
        <source>an anonymous class</source>
        <translation>匿名类</translation>
    </message>
    <message>
        <source>a lambda expression</source>
        <translation>lambda 表达式</translation>
    </message>
    <message>
        <source>a switch expression</source>
        <translation>switch 表达式</translation>
    </message>
    <message>
        <source>a text block</source>
        <translation>文本块</translation>
    </message>
    <message>
        <source>a method reference</source>
        <translation>方法引用</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>a call with type arguments</source>
        <translation>带类型实参的调用</translation>
    </message>
    <message>
        <source>an inner class&apos;s use of its outer object</source>
        <translation>内部类对外部对象的访问</translation>
    </message>
    <message>
        <source>instanceof with a variable</source>
        <translation>带变量的 instanceof</translation>
    </message>
    <message>
        <source>An assignment after the : of a conditional needs brackets.</source>
        <translation>条件表达式中 : 之后的赋值要加括号。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全角或排版字符，Java 不接受。请把输入法切换到英文，改输 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>这是全角空格，Java 不接受。请改输普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>这里有一个不可见字符（%1），从网页复制的代码里常有。请删除它，或改输普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 在这里不接受字符 %1（%2）。</translation>
    </message>
    <message>
        <source>Java expects four hexadecimal digits after \u, even in a comment.</source>
        <translation>\u 之后必须是四位十六进制数字，在注释里也是如此。</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <translation>这段注释没有用 */ 结束。</translation>
    </message>
    <message>
        <source>The quotation mark here is never closed on its line.</source>
        <translation>这里的引号在本行内没有闭合。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. A String takes double quotes.</source>
        <translation>单引号里只能有一个字符。String 要用双引号。</translation>
    </message>
    <message>
        <source>\%1 is not an escape that Java knows. For a backslash itself, as in a regular expression, write two: \\%1</source>
        <translation>\%1 不是 Java 认识的转义序列。要表示反斜杠本身（例如在正则表达式里），请写两个：\\%1</translation>
    </message>
    <message>
        <source>This is valid Java that ShuffleScope does not run: %1.</source>
        <translation>这是合法的 Java，但 ShuffleScope 不运行它：%1。</translation>
    </message>
    <message>
        <source>The code passes the limit on nesting: more than %1 brackets, blocks or operators lie within one another. Split it into shorter statements.</source>
        <translation>代码超出了嵌套限制：括号、代码块或运算符嵌套超过 %1 层。请拆成较短的语句。</translation>
    </message>
    <message>
        <source>%1 leaves out the field %2, so on Hadoop its value would be lost between map and reduce. Here the fields are stored as the job lists them.</source>
        <translation>%1 漏掉了字段 %2，在 Hadoop 上它的值会在 map 与 reduce 之间丢失。这里仍按作业所列的字段存储。</translation>
    </message>
    <message>
        <source>write stores the fields in the order %1, but readFields reads them in the order %2, so on Hadoop their values would be mixed up. Here the fields are stored as the job lists them.</source>
        <translation>write 按 %1 的顺序写出字段，readFields 却按 %2 的顺序读回，在 Hadoop 上这些值会错位。这里仍按作业所列的字段存储。</translation>
    </message>
    <message>
        <source>Only statements can stand here, not a method or a field. Map, combine and reduce take just the body of their method. Elsewhere, a } may be missing above.</source>
        <translation>这里只能写语句，不能写方法或字段。map、Combiner 和 reduce 只需要方法体；若是别处，可能是上面少了一个 }。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is neither returned nor assigned.</source>
        <translation>这不是一条语句：它的值既没有返回，也没有赋给变量。</translation>
    </message>
    <message>
        <source>a switch with arrows (-&gt;)</source>
        <translation>使用箭头（-&gt;）的 switch</translation>
    </message>
    <message>
        <source>try with resources</source>
        <translation>try-with-resources 语句</translation>
    </message>
    <message>
        <source>a finally block</source>
        <translation>finally 块</translation>
    </message>
    <message>
        <source>the %1 statement</source>
        <translation>%1 语句</translation>
    </message>
    <message>
        <source>a class inside a method</source>
        <translation>方法内的类</translation>
    </message>
    <message>
        <source>This else has no if. Look for a stray semicolon or missing braces above it.</source>
        <translation>这个 else 没有对应的 if。请检查上面是否多了分号或少了花括号。</translation>
    </message>
    <message>
        <source>A variable cannot be declared here without braces around it.</source>
        <translation>不加花括号就不能在这里声明变量。</translation>
    </message>
</context>
</TS>
