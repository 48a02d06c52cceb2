<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>A program cannot put classes into the package %1.</source>
        <translation>程序不能把类放入包 %1。</translation>
    </message>
    <message>
        <source>The class %1 is also declared in %2. Keep only one of them in the project.</source>
        <translation>类 %1 在 %2 中也有声明。请在项目中只保留其中一个。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的类库中没有 %1。</translation>
    </message>
    <message>
        <source>%1 inherits from itself, or from too many classes in a row.</source>
        <translation>%1 继承了它自己，或者继承的层数太多。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run records. Write %1 as a class.</source>
        <translation>ShuffleScope 不能运行 record。请把 %1 写成普通的类。</translation>
    </message>
    <message>
        <source>%1 is not an interface.</source>
        <translation>%1 不是接口。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以继承的类。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>“%1”不能出现在这里。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run Lombok&apos;s @%1 in this form. Write its methods by hand.</source>
        <translation>ShuffleScope 不能运行这种形式的 Lombok 注解 @%1。请手写相应的方法。</translation>
    </message>
    <message>
        <source>There is no class “%1” here. Check its spelling and its import.</source>
        <translation>这里没有名为“%1”的类。请检查拼写和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>“%1”不是 public 的，不能在这里使用。</translation>
    </message>
    <message>
        <source>%1 takes %2 type arguments, not %3.</source>
        <translation>%1 需要 %2 个类型参数，而不是 %3 个。</translation>
    </message>
    <message>
        <source>A type argument must be a class, such as Integer in place of int.</source>
        <translation>类型参数必须是类，例如用 Integer 代替 int。</translation>
    </message>
    <message>
        <source>“%1” may mean %2 or %3. Import the one that you mean by its full name.</source>
        <translation>“%1”可能指 %2，也可能指 %3。请用完整的名称导入你要用的那个。</translation>
    </message>
    <message>
        <source>%1 is neither in this project nor in ShuffleScope&apos;s class library.</source>
        <translation>%1 既不在这个项目中，也不在 ShuffleScope 的类库中。</translation>
    </message>
    <message>
        <source>The class has %1 twice. Type arguments do not tell two methods apart.</source>
        <translation>这个类中 %1 出现了两次。仅凭类型参数不能区分两个方法。</translation>
    </message>
</context>
</TS>
