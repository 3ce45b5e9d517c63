// What the binding promises beyond kite.h. Usage: Checks.exe [layout | tour PRESET.json]
using System;
using System.Text;
using System.Threading;
using Kite;

static class Checks
{
    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        if (arguments.Length == 1) Layout.Run();
        else if (arguments.Length == 2) Tour.Run(arguments[1]);
        else
        {
            FramesLeaveNoGarbage();
            foreach (string question in new[] { "Sweep", "Nearest", "Route" }) AGroundMayThrow(question);
            AGroundMayNotUseItsWorld();
            AFailedAddAddsNobody();
            BadInputIsRefused();
            AForgottenWorldIsCollected();
            AHistoryIsCaptured();
            Expect(Storeys.AFollowerClimbsTheLadder(), "a follower takes a link, once, and ends upstairs");
            Expect(Orders.AreCarriedOut(), "a follower leads, waits, is taken and changes hands");
        }
    }

    static void Expect(bool truth, string claim)
    {
        if (!truth) throw new Exception("Expected that " + claim);
    }

    // It leaves game.kitecap, for kite to open.
    static void AHistoryIsCaptured()
    {
        using (var game = new Game())
        {
            game.World.SetGround(null);
            Throws<KiteException>(() => game.World.Capture(game.Player));
            Throws<KiteException>(() => game.World.KeepHistory(game.Player, 601));
            game.World.KeepHistory(game.Player, 30);
            game.Play(300);
            byte[] bytes = game.World.Capture(game.Player);
            Expect(game.World.Capture(game.Player, new byte[bytes.Length + 9]) == bytes.Length, "a buffer gives the length");
            Throws<KiteException>(() => game.World.Capture(game.Player, new byte[bytes.Length - 1]));
            System.IO.File.WriteAllBytes("game.kitecap", bytes);
        }
    }

    public static T Throws<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T thrown) { return thrown; }
        throw new Exception("Expected a " + typeof(T).Name);
    }

    // A player who runs through the pillar, so that the ground is asked all three questions.
    sealed class Game : IDisposable
    {
        public readonly KiteWorld World = new KiteWorld();
        public readonly Pillar Level = new Pillar();
        public readonly KitePlayerId Player;
        public readonly KiteFollowerId Follower;
        public int Events;
        KitePlayerPose pose = new KitePlayerPose { Position = new KiteVec2(-12, 0.25) };

        public Game()
        {
            World.SetGround(Level);
            Player = World.AddPlayer(pose);
            Follower = World.AddFollower(Player);
        }

        public void Dispose() => World.Dispose();

        public void Play(int frames, double speed = 4)
        {
            for (int frame = 0; frame < frames; ++frame)
            {
                if (pose.Position.X * Math.Sign(speed) < 5) pose.Position.X += speed / 60;
                World.SetPose(Player, pose);
                World.Step(1.0 / 60);
                for (int i = 0; i < World.EventCount; ++i) Events += World.GetEvent(i).Follower == Follower ? 1 : 0;
                World.GetAnimation(Follower);
                World.Explain(Follower).GetSpot(0);
                World.SetBody(Follower, World.GetBody(Follower));
            }
        }
    }

    static void FramesLeaveNoGarbage()
    {
        using (var game = new Game())
        {
            var buffer = new byte[1 << 20];
            game.Play(900); // these two make whatever is made once
            game.World.Restore(buffer, game.World.Save(buffer));
            game.Events = game.Level.Routes = 0;
            long before = GC.GetAllocatedBytesForCurrentThread();
            game.Play(900, -4);
            game.World.Restore(buffer, game.World.Save(buffer));
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Expect(garbage == 0, $"frames leave no garbage, not {garbage} bytes");
            Expect(game.Events > 0 && game.Level.Routes > 1, "there were events and routes");
            Expect(GC.GetAllocatedBytesForCurrentThread() > before, "the count sees the message above");
        }
    }

    static void AGroundMayThrow(string question)
    {
        using (var game = new Game())
        {
            game.Level.OnQuestion = asked => { if (asked == question) throw new FormatException(asked); };
            FormatException thrown = Throws<FormatException>(() => game.Play(900));
            Expect(thrown.Message == question && thrown.StackTrace.Contains("Pillar"), "it is the ground's own");
            game.Level.OnQuestion = null;
            game.Play(1800);
            Expect(game.World.GetBody(game.Follower).Position.X > 0, "the follower carries on");
        }
    }

    static void AGroundMayNotUseItsWorld()
    {
        using (var game = new Game())
        {
            game.Level.OnQuestion = asked => game.World.Dispose();
            Throws<InvalidOperationException>(() => game.Play(900));
            game.World.GetBody(game.Follower);
        }
    }

    static void AFailedAddAddsNobody()
    {
        using (var game = new Game())
        {
            game.Level.OnQuestion = asked => throw new FormatException();
            Throws<FormatException>(() => game.World.AddFollower(game.Player));
            game.Level.OnQuestion = null;
            for (int i = 1; i < KiteLibrary.MaxFollowers; ++i) game.World.AddFollower(game.Player);
            Refused(KiteStatus.ErrorLimit, () => game.World.AddFollower(game.Player));
        }
    }

    static string Refused(KiteStatus status, Action call)
    {
        KiteException thrown = Throws<KiteException>(call);
        Expect(thrown.Status == status, $"it is refused with {status}, not {thrown.Status}");
        return thrown.Message;
    }

    static void BadInputIsRefused()
    {
        var preset = new KitePreset();
        var game = new Game();
        preset.LoadJson("{\"名字\": 1, \"distance\": {\"min\": 2}}");
        Expect(preset.Message.Contains("名字") && preset.Get("distance.min") == 2, "an unknown key only warns");
        string message = Refused(KiteStatus.ErrorValue, () => preset.LoadJson("{\"distance.min\": -1}"));
        Expect(message.Contains("distance.min"), "the message names the key");
        Refused(KiteStatus.ErrorFormat, () => preset.LoadJson(new byte[0]));
        Refused(KiteStatus.ErrorUnknownKey, () => preset.Get("nothing"));
        Refused(KiteStatus.ErrorValue, () => game.World.Step(double.NaN));
        var lostCamera = new KitePlayerPose { CameraPosition = new KiteVec2(0, double.NaN) };
        game.World.SetPose(game.Player, lostCamera); // without its flag, the field is not read
        lostCamera.Flags = KitePoseFlags.HasCameraPosition;
        Refused(KiteStatus.ErrorValue, () => game.World.SetPose(game.Player, lostCamera));
        Refused(KiteStatus.ErrorLimit, () => game.World.Save(new byte[0]));
        Refused(KiteStatus.ErrorFormat, () => game.World.Restore(new byte[3]));
        Throws<ArgumentException>(() => preset.Set("distance.min\0", 1));
        Throws<ArgumentOutOfRangeException>(() => game.World.Restore(new byte[3], 4));
        Throws<ArgumentOutOfRangeException>(() => game.World.GetEvent(game.World.EventCount));

        preset.Dispose();
        Throws<ObjectDisposedException>(() => game.World.AddFollower(game.Player, preset));
        game.Dispose();
        game.Dispose();
        Throws<ObjectDisposedException>(() => game.World.Step(0.1));
        Throws<ObjectDisposedException>(() => game.World.SetGround(game.Level));
    }

    static void AForgottenWorldIsCollected()
    {
        WeakReference forgotten = null;
        // On a thread of its own, since Mono takes any stale word on a stack for a reference.
        var thread = new Thread(() =>
        {
            var game = new Game();
            game.Level.OnQuestion = asked => GC.KeepAlive(game);
            forgotten = new WeakReference(game.World);
        });
        thread.Start();
        thread.Join();
        for (int i = 0; i < 100 && forgotten.IsAlive; ++i)
        {
            Thread.Sleep(i);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Expect(!forgotten.IsAlive, "a world that only its ground refers to is collected");
    }
}
