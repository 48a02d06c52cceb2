<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>A method needs a return type, and a constructor the name of its class.</source>
        <translation>方法必须有返回类型，构造方法的名称必须与类名相同。</translation>
    </message>
    <message>
        <source>The code is nested more than %1 deep. Break it into smaller statements.</source>
        <translation>代码的嵌套超过了 %1 层。请把它拆成较小的语句。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>这里缺少“%1”。</translation>
    </message>
    <message>
        <source>The code ends too early. A closing brace may be missing.</source>
        <translation>代码过早结束，可能缺少右花括号。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>“%1”不能出现在这里。</translation>
    </message>
    <message>
        <source>This comment is not closed.</source>
        <translation>这个注释没有结束。</translation>
    </message>
    <message>
        <source>This quotation mark is not closed.</source>
        <translation>这个引号没有闭合。</translation>
    </message>
    <message>
        <source>“%1” is no escape in Java. For a backslash, write two of them.</source>
        <translation>“%1”不是 Java 的转义写法。要表示反斜杠，请写两个。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character. Put a text in double quotes.</source>
        <translation>单引号中只能有一个字符。字符串要用双引号。</translation>
    </message>
    <message>
        <source>This is not a statement: its value is never used.</source>
        <translation>这不是一条语句：它的值没有被使用。</translation>
    </message>
    <message>
        <source>Java expects a method, a field or a class here. A statement belongs inside a method, so paste the whole method, with its first line.</source>
        <translation>这里应当是方法、字段或类。语句必须写在方法里，所以请粘贴整个方法，包括它的第一行。</translation>
    </message>
    <message>
        <source>This %1 is never closed.</source>
        <translation>这个 %1 没有闭合。</translation>
    </message>
    <message>
        <source>%1 is a full-width or typographic character, which Java does not accept. Switch the input method to English and type %2 instead.</source>
        <translation>%1 是全角字符或排版符号，Java 不接受。请把输入法切换到英文，改为输入 %2。</translation>
    </message>
    <message>
        <source>This is a full-width space, which Java does not accept. Type an ordinary space instead.</source>
        <translation>这是全角空格，Java 不接受。请改为普通空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1), as often in code copied from a web page. Delete it, or type an ordinary space instead.</source>
        <translation>这里有一个不可见字符（%1），从网页复制的代码中常有。请删除它，或改为普通空格。</translation>
    </message>
    <message>
        <source>Java does not accept the character %1 (%2) here.</source>
        <translation>Java 不接受这里的字符 %1（%2）。</translation>
    </message>
</context>
</TS>
