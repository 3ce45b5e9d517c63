// What belongs to no world or preset.
using System;

namespace Kite
{
    public static class KiteLibrary
    {
        public const int MaxFollowers = 16;
        public const int ShownSpots = 6;
        public const int ShownCorners = 4;
        public const int ShownBends = 10;
        public const int MaxVia = 16;

        public static string Version => Utf8.Read(Native.kite_version());
        public static int ParamCount => Native.kite_param_count();

        /// <summary>0 if this build, on this thread, gives the same bits as the sandbox.</summary>
        public static int SelfCheck() => Native.kite_self_check();

        public static string StatusText(KiteStatus status) => Utf8.Read(Native.kite_status_text(status));
        public static string StateName(KiteState state) => Utf8.Read(Native.kite_state_name(state));

        public static KiteParamInfo DescribeParam(int index)
        {
            var info = new KiteParamInfo { size = SizeOf<KiteParamInfo>.Bytes };
            KiteException.Check(Native.kite_param_describe(index, ref info));
            return info;
        }
    }

    /// <summary>The library refused a call, which changed nothing.</summary>
    public sealed class KiteException : Exception
    {
        public KiteStatus Status { get; }

        internal KiteException(KiteStatus status, string message) : base(message) { Status = status; }

        internal static void Check(KiteStatus status)
        {
            if (status != KiteStatus.Ok) throw new KiteException(status, KiteLibrary.StatusText(status));
        }
    }
}
