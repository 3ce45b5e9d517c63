// ../tour.c and ../digest.h, through the binding.
using System;
using System.Collections.Generic;
using System.IO;
using Kite;

static class Digest
{
    static ulong value = 0xCBF29CE484222325;

    public static string Text => value.ToString("x16");

    public static void MixByte(byte next) => value = unchecked((value ^ next) * 0x100000001B3);

    public static void Mix(double number)
    {
        long bits = BitConverter.DoubleToInt64Bits(number);
        for (int shift = 0; shift < 64; shift += 8) MixByte(unchecked((byte)(bits >> shift)));
    }

    public static void Mix(params double[] numbers) => Array.ForEach(numbers, Mix);
    public static void Mix(params KiteVec2[] points) => Array.ForEach(points, Mix);
    public static void Mix(KiteReason reason) => Mix((int)reason.Code, reason.Value, reason.Limit);

    public static void Mix(KiteVec2 point)
    {
        Mix(point.X);
        Mix(point.Y);
    }

    public static KiteBody MixFollower(KiteWorld world, KiteFollowerId follower)
    {
        KiteBody body = world.GetBody(follower);
        KiteAnimation animation = world.GetAnimation(follower);
        KiteExplanation why = world.Explain(follower);
        Mix(body.Position, body.Velocity);
        Mix(body.Facing, (int)animation.Gait, animation.Speed, animation.TurnRate, animation.ForwardSpeed,
            animation.LeftwardSpeed);
        Mix((int)why.State, (int)why.Side, why.Avoiding ? 1 : 0, why.FanHeading, why.Urgency, why.SlotAngle,
            why.SlotDistance, why.MinDistance, why.MaxDistance, why.SeenFacing, (int)why.Way, why.CornerCount,
            why.ReactionDelay);
        Mix(why.Slot, why.OtherSlot, why.FanOrigin, why.SeenPosition, why.SeenVelocity, why.WantedVelocity);
        Mix(why.Reason);
        for (int i = 0; i < why.CornerCount; ++i) Mix(why.GetCorner(i));
        for (int i = 0; i < KiteLibrary.ShownSpots; ++i)
        {
            Mix(why.GetSpot(i).Position);
            Mix((int)why.GetSpot(i).Verdict);
        }
        return body;
    }
}

sealed class Pillar : IKiteGround
{
    const double Radius = 3;
    public int Sweeps, Nearests, Routes;
    public Action<string> OnQuestion;

    public double Sweep(KiteVec2 from, KiteVec2 to, double radius, out KiteVec2 normal)
    {
        ++Sweeps;
        OnQuestion?.Invoke(nameof(Sweep));
        normal = default(KiteVec2);
        double reach = Radius + radius, x = to.X - from.X, y = to.Y - from.Y;
        double a = x * x + y * y, b = from.X * x + from.Y * y, c = from.X * from.X + from.Y * from.Y - reach * reach;
        if (b >= 0 || b * b <= a * c) return 1;
        double share = c <= 0 ? 0 : (-b - Math.Sqrt(b * b - a * c)) / a;
        if (share >= 1) return 1;
        normal = new KiteVec2((from.X + x * share) / reach, (from.Y + y * share) / reach);
        return share;
    }

    public bool Nearest(KiteVec2 point, double radius, double reach, out KiteVec2 found)
    {
        ++Nearests;
        OnQuestion?.Invoke(nameof(Nearest));
        found = default(KiteVec2);
        double distance = Math.Sqrt(point.X * point.X + point.Y * point.Y), needed = Radius + radius;
        if (distance == 0 || needed - distance > reach) return false;
        double scale = distance < needed ? needed / distance : 1;
        found = new KiteVec2(point.X * scale, point.Y * scale);
        return true;
    }

    public KiteRoute Route(KiteFollowerId follower, KiteVec2 from, KiteVec2 to, double radius, List<KiteVec2> corners,
                           out double length)
    {
        OnQuestion?.Invoke(nameof(Route));
        Digest.Mix((ulong)follower);
        Digest.Mix(from);
        Digest.Mix(to);
        length = 0;
        if (++Routes % 3 == 1) return KiteRoute.Pending;
        for (int i = 0; i < 100; ++i) corners.Add(new KiteVec2(from.X + (to.X - from.X) * i / 8, Radius + 2 * radius));
        length = Math.Abs(to.X - from.X) + 2 * Radius;
        return KiteRoute.Found;
    }
}

static class Tour
{
    public static void Run(string presetFile)
    {
        using (var preset = new KitePreset())
        using (var world = new KiteWorld())
        {
            preset.LoadJson(File.ReadAllBytes(presetFile));
            Console.WriteLine($"{StatusOf(() => preset.Set("距离.min", 1))} {preset.Message}");
            preset.Set("timing.reaction_delay", 0.3);
            preset.Set("camera.avoid", 1);
            preset.Check();
            ShowTables(preset);

            var level = new Pillar();
            world.SetGround(level);
            Play(world, preset);
            Console.WriteLine(
                $"asked for {level.Sweeps} sweeps, {level.Nearests} nearest places and {level.Routes} routes");
        }
    }

    static int StatusOf(Action call) => (int)Checks.Throws<KiteException>(call).Status;

    static void ShowTables(KitePreset preset)
    {
        Console.WriteLine($"{KiteLibrary.Version}, self-check {KiteLibrary.SelfCheck()}");
        foreach (KiteStatus status in Enum.GetValues(typeof(KiteStatus)))
            Console.WriteLine(KiteLibrary.StatusText(status));
        foreach (KiteState state in Enum.GetValues(typeof(KiteState))) Console.WriteLine(KiteLibrary.StateName(state));
        for (int index = 0; index < KiteLibrary.ParamCount; ++index)
        {
            KiteParamInfo info = KiteLibrary.DescribeParam(index);
            Digest.Mix((int)info.Kind, info.DefaultValue, info.Lowest, info.Highest, info.SliderLow, info.SliderHigh,
                       preset.Get(info.Key));
            string choices = string.Join("|", info.Choices);
            Console.WriteLine($"{info.Key};{info.Label};{info.Unit};{info.Help};{choices};{Digest.Text}");
        }
        preset.SlotAt(0.3, out double angle, out double distance);
        Digest.Mix(angle, distance);
    }

    static void Play(KiteWorld world, KitePreset preset)
    {
        const KitePoseFlags HasCamera = KitePoseFlags.HasCamera;
        var pose = new KitePlayerPose { Flags = HasCamera, Position = new KiteVec2(-12, 0.25), CameraFacing = 20 };
        KitePlayerId player = world.AddPlayer(pose);
        var party = new KiteFollowerId[3];
        for (int i = 0; i < 3; ++i) party[i] = world.AddFollower(player, i == 0 ? null : preset);
        for (int frame = 0; frame < 1200; ++frame)
        {
            double dt = (10 + frame * 7 % 13) / 1000.0;
            if (pose.Position.X < 3.5) pose.Position.X += 4 * dt;
            if (frame == 900) pose.Position.Y += 200;
            pose.Flags = frame == 900 ? HasCamera | KitePoseFlags.Teleported : HasCamera;
            if (frame >= 300) pose.Flags |= KitePoseFlags.HasCameraPosition;
            pose.CameraPosition = new KiteVec2(pose.Position.X - 3, pose.Position.Y - 1);
            if (frame == 100) world.BlendPreset(party[0], preset, 1.5);
            if (frame == 600)
            {
                byte[] saved = world.Save();
                Array.ForEach(saved, Digest.MixByte);
                world.Restore(saved);
            }
            if (frame == 700) world.SetPreset(party[0], preset);
            if (frame == 1000) world.SetGround(null);
            if (frame % 100 == 0) GC.Collect(); // the callbacks must outlast it
            world.SetPose(player, pose);
            world.Step(dt);
            for (int i = 0; i < world.EventCount; ++i)
            {
                KiteEvent happened = world.GetEvent(i);
                Digest.Mix((ulong)happened.Follower, (int)happened.Type, happened.From, happened.To);
                Digest.Mix(happened.Reason);
                Console.WriteLine(happened.Reason);
            }
            for (int i = 0; i < 3; ++i)
            {
                KiteBody body = Digest.MixFollower(world, party[i]);
                body.Position.Y += 0.001;
                if (i == 2) world.SetBody(party[i], body);
            }
            Console.WriteLine($"{frame} {Digest.Text}");
        }
        world.RemoveFollower(party[1]);
        Console.WriteLine(StatusOf(() => world.RemoveFollower(party[1])));
        world.RemovePlayer(player);
        Console.WriteLine(StatusOf(() => world.RemoveFollower(party[0])));
    }
}
