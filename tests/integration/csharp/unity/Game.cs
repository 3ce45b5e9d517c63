// A game's script with a native callback of its own, compiled together with the binding. It prints the library's name.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using AOT;
using Kite;

static class Game
{
    const BindingFlags Hidden = BindingFlags.Static | BindingFlags.NonPublic;

    [MonoPInvokeCallback(typeof(Action))]
    static void OwnCallback() { }

    static Type MarkOn(Type type, string method) =>
        type.GetMethod(method, Hidden).GetCustomAttributes(false).Single().GetType();

    static void Main()
    {
        if (MarkOn(typeof(Game), nameof(OwnCallback)).Namespace != "AOT")
            throw new Exception("The game's callback has Kite's attribute");
        if (MarkOn(typeof(GroundBridge), "Sweep").Name != "MonoPInvokeCallbackAttribute")
            throw new Exception("An ahead-of-time compiler would miss Kite's callbacks");
        if (KiteLibrary.SelfCheck() != 0) throw new Exception("The self-check failed");
        Console.WriteLine(typeof(Native).GetMethod("kite_version", Hidden).GetCustomAttribute<DllImportAttribute>().Value);
    }
}
