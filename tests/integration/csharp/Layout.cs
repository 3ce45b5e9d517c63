// Writes what the binding believes of kite.h as C assertions, for a compiler to check.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Kite;

static class Layout
{
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public static void Run()
    {
        Console.WriteLine("#include <kite/kite.h>");
        foreach (Type type in typeof(KiteWorld).Assembly.GetTypes().Where(type => type.Namespace == "Kite"))
        {
            if (type.IsEnum) WriteEnum(type);
            else if (type.IsValueType) WriteStruct(type);
        }
        foreach (FieldInfo constant in typeof(KiteLibrary).GetFields())
            Claim($"KITE_{Snake(constant.Name).ToUpperInvariant()} == {constant.GetValue(null)}");
        Type native = typeof(KiteWorld).Assembly.GetType("Kite.Native");
        foreach (MethodInfo function in native.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
            Claim($"sizeof &{function.Name}");
    }

    static void WriteEnum(Type type)
    {
        string prefix = type == typeof(KiteStatus) ? "kite" : string.Join("_", Snake(type.Name).Split('_').Take(2));
        foreach (object member in Enum.GetValues(type))
        {
            long value = Convert.ToInt64(member);
            if (value == 0 && type.IsDefined(typeof(FlagsAttribute))) continue;
            Claim($"{(prefix + "_" + Snake(member.ToString())).ToUpperInvariant()} == {value}");
        }
    }

    static void WriteStruct(Type type)
    {
        GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free(); // throws unless it is blittable
        string name = Snake(type.Name);
        Claim($"sizeof({name}) == {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields(Fields))
        {
            string member = Regex.Replace(Snake(field.Name), @"\d$", "[$0]");
            Type held = field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType;
            Claim($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}");
            Claim($"sizeof(({name}*)0)->{member} == {Marshal.SizeOf(held)}");
        }
    }

    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static void Claim(string truth) => Console.WriteLine($"_Static_assert({truth}, \"C# disagrees\");");
}
