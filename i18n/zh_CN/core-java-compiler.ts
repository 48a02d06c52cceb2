<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Java</name>
    <message>
        <source>The operator %1 cannot be used on %2.</source>
        <translation>运算符 %1 不能用于 %2。</translation>
    </message>
    <message>
        <source>Only a variable, a field or an element of an array can be assigned to.</source>
        <translation>只能给变量、字段或数组元素赋值。</translation>
    </message>
    <message>
        <source>“%1” is used in a lambda or an inner class, so it cannot be changed.</source>
        <translation>“%1”在 lambda 或内部类中被使用，因此不能修改。</translation>
    </message>
    <message>
        <source>“%1” is final, so it cannot be changed.</source>
        <translation>“%1”是 final 的，不能修改。</translation>
    </message>
    <message>
        <source>%1(…) must be the first statement of a constructor.</source>
        <translation>%1(…) 必须是构造方法的第一条语句。</translation>
    </message>
    <message>
        <source>%1 is abstract, so it cannot be called through super.</source>
        <translation>%1 是抽象方法，不能通过 super 调用。</translation>
    </message>
    <message>
        <source>This call may mean %1 or %2. Cast an argument to say which.</source>
        <translation>这个调用可能指 %1，也可能指 %2。请对参数做类型转换，指明是哪一个。</translation>
    </message>
    <message>
        <source>ShuffleScope does not run %1 of %2.</source>
        <translation>ShuffleScope 不能运行 %2 的 %1。</translation>
    </message>
    <message>
        <source>“%1” cannot be called with (%2). It takes %3.</source>
        <translation>不能用 (%2) 调用“%1”。它接受 %3。</translation>
    </message>
    <message>
        <source>The method “%1” has no body.</source>
        <translation>方法“%1”没有方法体。</translation>
    </message>
    <message>
        <source>There is already a variable “%1” in this method.</source>
        <translation>这个方法中已经有变量“%1”。</translation>
    </message>
    <message>
        <source>A variable cannot have the type %1.</source>
        <translation>变量的类型不能是 %1。</translation>
    </message>
    <message>
        <source>This has the type %1, but %2 is needed here.</source>
        <translation>这里的类型是 %1，而需要的是 %2。</translation>
    </message>
    <message>
        <source>ShuffleScope&apos;s class library has no %1.</source>
        <translation>ShuffleScope 的类库中没有 %1。</translation>
    </message>
    <message>
        <source>%1 is not a class that can be extended.</source>
        <translation>%1 不是可以继承的类。</translation>
    </message>
    <message>
        <source>No object of %1 itself can be made with new.</source>
        <translation>不能用 new 直接创建 %1 的对象。</translation>
    </message>
    <message>
        <source>A list in braces can only fill an array.</source>
        <translation>花括号中的一组值只能用来初始化数组。</translation>
    </message>
    <message>
        <source>“%1” is a class, but a value is needed here.</source>
        <translation>“%1”是一个类，而这里需要一个值。</translation>
    </message>
    <message>
        <source>“%1” returns nothing, but a value is needed here.</source>
        <translation>“%1”没有返回值，而这里需要一个值。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>“%1”不能出现在这里。</translation>
    </message>
    <message>
        <source>%1 is not an array.</source>
        <translation>%1 不是数组。</translation>
    </message>
    <message>
        <source>The operator %1 cannot be used on %2 and %3.</source>
        <translation>运算符 %1 不能用于 %2 和 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be cast to %2.</source>
        <translation>%1 不能转换为 %2。</translation>
    </message>
    <message>
        <source>%1 is a type variable, whose class is not known while the program runs.</source>
        <translation>%1 是类型变量，程序运行时无法知道它的类。</translation>
    </message>
    <message>
        <source>“%1” may not have a value yet.</source>
        <translation>“%1”可能还没有赋值。</translation>
    </message>
    <message>
        <source>This method must return a value of the type %1.</source>
        <translation>这个方法必须返回 %1 类型的值。</translation>
    </message>
    <message>
        <source>A lambda or a method reference can stand only for an interface with one abstract method.</source>
        <translation>lambda 和方法引用只能用于只有一个抽象方法的接口。</translation>
    </message>
    <message>
        <source>This lambda does not fit %1.</source>
        <translation>这个 lambda 与 %1 不符。</translation>
    </message>
    <message>
        <source>“%1” belongs to an object, and this static code has none.</source>
        <translation>“%1”属于某个对象，而这段静态代码中没有对象。</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is too large for its type. A long ends with L.</source>
        <translation>“%1”不是数字，或者超出了它的类型的范围。long 要以 L 结尾。</translation>
    </message>
    <message>
        <source>A for-each loop needs an array or an Iterable, not %1.</source>
        <translation>for-each 循环需要数组或 Iterable，而不是 %1。</translation>
    </message>
    <message>
        <source>A switch cannot choose by a value of the type %1.</source>
        <translation>switch 不能按 %1 类型的值进行选择。</translation>
    </message>
    <message>
        <source>The switch has this case twice.</source>
        <translation>这个 case 在 switch 中出现了两次。</translation>
    </message>
    <message>
        <source>A case must be the plain name of a constant of %1.</source>
        <translation>case 后面必须直接写 %1 的某个常量的名称。</translation>
    </message>
    <message>
        <source>A case must be a constant.</source>
        <translation>case 后面必须是常量。</translation>
    </message>
    <message>
        <source>There is no variable or class “%1” here. Check its spelling and its import.</source>
        <translation>这里没有名为“%1”的变量或类。请检查拼写和 import。</translation>
    </message>
    <message>
        <source>“%1” cannot be used here, because it is not public.</source>
        <translation>“%1”不是 public 的，不能在这里使用。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Either it is misspelt, or ShuffleScope&apos;s class library lacks it.</source>
        <translation>%1 中没有“%2”。可能是拼写有误，也可能是 ShuffleScope 的类库没有提供它。</translation>
    </message>
    <message>
        <source>%1 has no “%2”.</source>
        <translation>%1 中没有“%2”。</translation>
    </message>
    <message>
        <source>A constant string may have at most %1 characters.</source>
        <translation>字符串常量最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 cannot override that of %2. It must be as public as that one and as static, and that one may not be final.</source>
        <translation>%1 不能重写 %2 的同名方法。它的访问权限不能更小，static 必须一致，而且被重写的方法不能是 final 的。</translation>
    </message>
    <message>
        <source>%1 must return %2, as the method that it overrides does.</source>
        <translation>%1 必须与它所重写的方法一样返回 %2。</translation>
    </message>
    <message>
        <source>%1 has @Override, but overrides nothing. Check its name and its parameters.</source>
        <translation>%1 带有 @Override，却没有重写任何方法。请检查它的名称和参数。</translation>
    </message>
    <message>
        <source>%1 must implement %2 of %3.</source>
        <translation>%1 必须实现 %3 的 %2。</translation>
    </message>
    <message>
        <source>This method is void, so it cannot return a value.</source>
        <translation>这个方法是 void 的，不能返回值。</translation>
    </message>
    <message>
        <source>There is no loop or switch here that this could leave.</source>
        <translation>这里没有可以跳出的循环或 switch。</translation>
    </message>
    <message>
        <source>An array of the generic type %1 cannot be made.</source>
        <translation>不能创建泛型类型 %1 的数组。</translation>
    </message>
    <message>
        <source>This statement can never be reached.</source>
        <translation>这条语句永远执行不到。</translation>
    </message>
    <message>
        <source>There is no variable “%1” here. These exist: %2.</source>
        <translation>这里没有变量“%1”。现有的变量：%2。</translation>
    </message>
    <message>
        <source>A value of type %1 has no methods. Use %2.compare(a, b).</source>
        <translation>%1 类型的值没有方法。请用 %2.compare(a, b)。</translation>
    </message>
    <message>
        <source>%1 has no “%2”, but %3 has. Cast the object first, as in ((%3) a).%2().</source>
        <translation>%1 没有“%2”，但 %3 有。请先做类型转换，例如 ((%3) a).%2()。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. It has: %3.</source>
        <translation>%1 没有“%2”。它有：%3。</translation>
    </message>
    <message>
        <source>This value is of type %1, but %2 is needed here, and converting it could lose information. Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.</source>
        <translation>这个值的类型是 %1，但这里需要 %2，转换可能丢失信息。如果确实要转换，请写 (%2)。要比较两个数，请用 %3.compare。</translation>
    </message>
    <message>
        <source>The operator %1 does not work on %2. To order two of them, use compareTo.</source>
        <translation>运算符 %1 不能用于 %2。要比较两者的先后，请用 compareTo。</translation>
    </message>
    <message>
        <source>%1 has been caught already.</source>
        <translation>%1 已经被捕获过了。</translation>
    </message>
</context>
</TS>
