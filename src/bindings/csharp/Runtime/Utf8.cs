// C strings. The default marshalling would use the Windows code page, and would free the library's own text.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Kite
{
    internal static class Utf8
    {
        internal static byte[] Terminated(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("It holds a null character.", nameof(text));
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        internal static string Read(byte[] text) => Encoding.UTF8.GetString(text, 0, Array.IndexOf(text, (byte)0));

        internal static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero) return "";
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) ++length;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }
    }
}
