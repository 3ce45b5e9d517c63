// A follower is taken up a ladder, through the binding's terrain, link, people and platform calls.
using System;
using System.Collections.Generic;
using Kite;

// Two endless floors, 3 m apart, with a ladder at (4, 0).
sealed class Storeys : IKiteTerrain
{
    const ulong Ladder = 0xF000000000000007;

    public double BakedRadius => 0;

    static double FloorOf(KitePlace place) => place.Height > 1.5 ? 3 : 0;

    public double Sweep(KitePlace from, KiteVec2 to, double radius, out KiteVec2 normal, out double height)
    {
        normal = new KiteVec2();
        height = FloorOf(from);
        return 1;
    }

    public bool Nearest(KitePlace point, double radius, double reach, out KitePlace found)
    {
        found = new KitePlace(point.X, point.Y, FloorOf(point));
        return true;
    }

    public KiteRoute Route(KiteFollowerId follower, KitePlace from, KitePlace to, double radius,
                           List<KiteCorner> corners, out double length)
    {
        if (FloorOf(from) != FloorOf(to))
        {
            corners.Add(new KiteCorner { Place = new KitePlace(4, 0, FloorOf(from)) });
            corners.Add(new KiteCorner { Place = new KitePlace(4, 0, FloorOf(to)), Link = Ladder });
        }
        corners.Add(new KiteCorner { Place = to });
        length = Math.Abs(from.X - 4) + 3 + Math.Abs(to.X - 4);
        return KiteRoute.Found;
    }

    public static bool AFollowerClimbsTheLadder()
    {
        using (var world = new KiteWorld())
        {
            world.SetTerrain(new Storeys());
            var pose = new KitePlayerPose();
            KitePlayerId player = world.AddPlayer(pose);
            KiteFollowerId follower = world.AddFollower(player);
            KitePerson[] people = { new KitePerson { Place = new KitePlace(2, 5, 0), Radius = 0.3 } };
            int crossings = 0;
            for (int frame = 0; frame < 20 * 60; ++frame)
            {
                double walked = Math.Min(1.5 * frame / 60, 13);
                pose.Height = Math.Max(0, Math.Min(walked - 4, 3));
                pose.Position.X = walked - pose.Height;
                world.SetPose(player, pose);
                world.SetPeople(people, 1);
                world.SetGroundMotion(follower, new KiteMotion());
                world.Step(1.0 / 60);
                if (world.GetLink(follower).Id != Ladder) continue;
                ++crossings;
                world.ReturnBody(follower);
            }
            return crossings == 1 && world.GetBody(follower).Height == 3;
        }
    }
}
