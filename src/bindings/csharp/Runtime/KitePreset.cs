using System;
using System.Text;

namespace Kite
{
    /// <summary>A value for every parameter, at first the default. Followers copy it, so it may be changed or disposed
    /// of at any time.</summary>
    public sealed class KitePreset : IDisposable
    {
        readonly PresetHandle handle;

        public KitePreset() { KiteException.Check(Native.kite_preset_create(out handle)); }

        public void Dispose() => handle.Dispose();

        // Mono does not always refuse a closed handle by itself.
        internal PresetHandle Handle =>
            handle.IsClosed ? throw new ObjectDisposedException(nameof(KitePreset)) : handle;

        /// <summary>Why the last load, set or check failed, or else its warnings, one to a line.</summary>
        public string Message
        {
            get
            {
                string message = Utf8.Read(Native.kite_preset_message(Handle));
                GC.KeepAlive(handle); // which owns the text
                return message;
            }
        }

        /// <summary>Reads an exported preset. Values that it does not name stay as they are.</summary>
        public void LoadJson(byte[] bytes, KiteLoadFlags flags = KiteLoadFlags.None)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            Explain(Native.kite_preset_load_json(Handle, bytes, (UIntPtr)bytes.Length, flags));
        }

        public void LoadJson(string text, KiteLoadFlags flags = KiteLoadFlags.None) =>
            LoadJson(Encoding.UTF8.GetBytes(text), flags);

        /// <summary>Checks the value's own range only, so that Min and Max can be set in either order.</summary>
        public void Set(string key, double value) =>
            Explain(Native.kite_preset_set(Handle, Utf8.Terminated(key), value));

        public double Get(string key)
        {
            KiteStatus status = Native.kite_preset_get(Handle, Utf8.Terminated(key), out double value);
            if (status != KiteStatus.Ok) throw new KiteException(status, key + ": " + KiteLibrary.StatusText(status));
            return value;
        }

        /// <summary>Checks the values against each other. Adding a follower does this too.</summary>
        public void Check() => Explain(Native.kite_preset_check(Handle));

        /// <summary>A lone follower's slot on open ground, at an urgency from 0 to 1.</summary>
        public void SlotAt(double urgency, out double angle, out double distance) =>
            KiteException.Check(Native.kite_preset_slot_at(Handle, urgency, out angle, out distance));

        void Explain(KiteStatus status)
        {
            if (status == KiteStatus.Ok) return;
            string message = Message;
            throw new KiteException(status, message != "" ? message : KiteLibrary.StatusText(status));
        }
    }
}
