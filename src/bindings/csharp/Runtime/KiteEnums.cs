// The constants of kite.h, which documents them. Later versions may add reasons and event types.
using System;

namespace Kite
{
    // An id is never 0, and is not given out again once its owner is removed.
    public enum KitePlayerId : ulong { }
    public enum KiteFollowerId : ulong { }

    public enum KiteStatus
    {
        Ok = 0,
        ErrorNull = 1,
        ErrorValue = 2,
        ErrorStaleId = 3,
        ErrorUnknownKey = 4,
        ErrorFormat = 5,
        ErrorVersion = 6,
        ErrorLimit = 7,
        ErrorStructSize = 8,
        ErrorOutOfMemory = 9,
    }

    public enum KiteParamKind { Number = 0, Choice = 1, Switch = 2 }

    [Flags]
    public enum KiteLoadFlags : uint { None = 0, OverParent = 1 }

    public enum KiteState
    {
        Idle = 0, React = 1, Follow = 2, CatchUp = 3, Settle = 4, Recover = 5,
        Wait = 6, Go = 7, Lead = 8, Await = 9, Taken = 10,
    }

    public enum KiteOrderKind { Follow = 0, Wait = 1, Lead = 2 }

    [Flags]
    public enum KiteOrderFlags : uint { None = 0, HasPlace = 1, HasFacing = 2 }

    public enum KiteSide { Left = 1, Right = -1 }

    public enum KiteReasonCode
    {
        Spawned = 0,
        StartConfirmed = 1,
        PlayerDrifted = 2,
        PlayerTurned = 3,
        PlayerDashed = 4,
        DelayOver = 5,
        FalseStart = 6,
        PlayerStopped = 7,
        PlayerSetOff = 8,
        AtRest = 9,
        SlotBlocked = 10,
        PastMax = 11,
        BackInRange = 12,
        TooFar = 13,
        Teleported = 14,
        Warped = 15,
        ShorterRoute = 16,
        CouldNotAvoid = 17,
        RunningBack = 18,
        SlotMoved = 19,
        NoRoute = 20,
        Stuck = 21,
        WayFound = 22,
        WallOnSide = 23,
        Pushed = 24,
        SpeedPassed = 25,
        TurnBegun = 26,
        AtLink = 27,
        PlayerCrossed = 28,
        NoWayIn = 29,
        ToldToFollow = 30,
        ToldToWait = 31,
        ToldToGo = 32,
        ToldToLead = 33,
        Arrived = 34,
        NoRouteThere = 35,
        PlayerLags = 36,
        PlayerComes = 37,
        PlayerStrays = 38,
        OutOfPatience = 39,
        OffTheRoute = 40,
        Taken = 41,
        HandedBack = 42,
        NewPlayer = 43,
        InTheWay = 44,
        Restless = 45,
        Braking = 46, PlayerBlocks = 47, MakesRoom = 48,
    }

    public enum KiteEventType
    {
        State = 0, Side = 1, Warp = 2, Contact = 3, Start = 4, Stop = 5, Gait = 6, Turn = 7, Link = 8,
        Arrived = 9, Beckon = 10, NoRoute = 11, Stopping = 12, Blocked = 13,
    }

    public enum KiteRoute { Found = 0, Pending = 1, None = 2 }

    [Flags]
    public enum KitePoseFlags : uint
    {
        None = 0, Teleported = 1, HasCamera = 2, HasCameraPosition = 4, HasVelocity = 8, HasRadius = 16,
        HasAttention = 32,
    }

    public enum KiteGait { Stand = 0, Walk = 1, Run = 2 }

    public enum KiteWay { Fan = 0, Squeezed = 1, File = 2, Trail = 3, Route = 4, None = 5, Link = 6 }

    public enum KiteSpotVerdict { Unused = 0, Chosen = 1, Blocked = 2, Taken = 3, Doorway = 4, OutOfReach = 5 }
}
