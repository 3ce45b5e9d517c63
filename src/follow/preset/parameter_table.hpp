// Every parameter, declared once. The struct, validation, JSON, schema, sliders and reference page all come from here.
//
// NUMBER(group, name, label, unit, default, lowest, highest, slider low, slider high, help)
// CHOICE(group, name, label, "default|alternative", help)
// SWITCH(group, name, label, default, help)
#pragma once

// clang-format off
#define KITE_PARAMETERS(NUMBER, CHOICE, SWITCH) \
  NUMBER(timing, reaction_delay, "Reaction delay τ", "s", 0.42, 0, 2, 0, 1.5, \
    "How late the follower answers the player's speed, direction and facing. Higher feels calmer, but it falls behind and overshoots more. 0.42 s was measured in people following on foot: it is a reference, to be tuned to your game's speeds and animation.") \
  NUMBER(timing, move_confirm, "Move confirm", "s", 0.15, 0, 2, 0, 0.6, \
    "How long the player must move before it counts as a start. Higher ignores longer touches of the stick. It runs alongside τ and is not added to it.") \
  NUMBER(timing, sample_interval, "Sample interval", "s", 0.05, 0.005, 0.5, 0.01, 0.25, \
    "How often the player is recorded. Higher blurs quick moves, and adds no delay. A party uses its shortest.") \
  NUMBER(timing, stop_confirm, "Stop confirm", "s", 0.4, 0, 3, 0, 1.5, \
    "How long the player must stand before it counts as a stop. Higher keeps following through short pauses. It runs alongside τ.") \
  NUMBER(distance, min, "Min distance", "m", 1.5, 0.1, 50, 0.5, 6, \
    "How far from the player the follower rests. Higher feels more reserved.") \
  NUMBER(distance, max, "Max distance", "m", 5, 0.1, 100, 1, 15, \
    "Past this gap the follower catches up at once, without waiting for τ. Higher lets it trail further at a run.") \
  NUMBER(distance, personal_space, "Personal space", "m", 0.7, 0, 5, 0, 2, \
    "The gap between centres that the follower dodges to keep. Higher steps aside sooner and wider. 0 turns the reflex off.") \
  NUMBER(distance, body_radius, "Body radius", "m", 0.3, 0.01, 3, 0.1, 1, \
    "The size of a body. Higher keeps followers further from each other, and reports contact sooner.") \
  NUMBER(distance, player_radius, "Player radius", "m", 0.3, 0.01, 3, 0.1, 1, \
    "The size of the player's body. They touch when their centres are this plus the body radius apart. Higher keeps the follower further off, and ignores more sway.") \
  NUMBER(distance, dawdle_radius, "Dawdle radius", "m", 0.6, 0, 10, 0, 2, \
    "How far a dawdling player may shuffle before the follower bothers to move. Higher is more patient.") \
  NUMBER(fan, rest_angle, "Rest angle", "°", 75, 0, 180, 0, 150, \
    "Where the follower rests: 0 is behind the player, 90 abreast, and more is ahead. Higher brings it nearer the camera's view.") \
  NUMBER(fan, run_angle, "Run angle", "°", 5, 0, 180, 0, 120, \
    "Where the follower runs, measured like the rest angle. Higher keeps it out to the side at speed.") \
  NUMBER(fan, run_speed, "Run speed", "m/s", 5.5, 0.5, 50, 2, 12, \
    "The player's speed at which the fan is fully closed: set it to your game's run. Higher keeps the fan open for longer.") \
  NUMBER(fan, run_reach, "Run reach", "", 0.56, 0, 0.9, 0, 0.9, \
    "How far from Min to Max the follower runs. Higher trails further and trips CatchUp more easily.") \
  NUMBER(fan, breath_time, "Breath time", "s", 0.3, 0, 5, 0, 2, \
    "How long the fan takes to open and close. Higher breathes more slowly.") \
  NUMBER(fan, swing_distance, "Swing distance", "m", 0.6, 0.05, 10, 0.1, 3, \
    "How far the player walks before the fan has swung most of the way round a turn. Higher ignores more wobble and takes turns wider.") \
  NUMBER(fan, tolerance, "Slot tolerance", "m", 0.1, 0.02, 2, 0.02, 0.6, \
    "How near its slot is near enough. Higher fidgets less and stands less exactly.") \
  NUMBER(fan, view_angle, "View angle", "°", 75, 0, 180, 0, 120, \
    "How far to either side a standing player can see. A follower in view stays put and faces the player. Higher makes it stay put more often.") \
  NUMBER(fan, turn_wait, "Wait after a turn", "s", 1, 0, 60, 0, 5, \
    "How long a standing player must look away before the follower walks round to its rest slot. Higher lets the player look about undisturbed.") \
  NUMBER(curve, angle_25, "Angle at 25%", "", 0.4375, 0, 1, 0, 1, \
    "How far from the rest angle to the run angle the slot is at 25% urgency, as a fraction. Higher closes the fan sooner.") \
  NUMBER(curve, angle_50, "Angle at 50%", "", 0.75, 0, 1, 0, 1, \
    "How far from the rest angle to the run angle the slot is at 50% urgency, as a fraction. Higher closes the fan sooner.") \
  NUMBER(curve, angle_75, "Angle at 75%", "", 0.9375, 0, 1, 0, 1, \
    "How far from the rest angle to the run angle the slot is at 75% urgency, as a fraction. Higher closes the fan sooner.") \
  NUMBER(curve, distance_25, "Distance at 25%", "", 0.25, 0, 1, 0, 1, \
    "How far from Min to its running distance the slot is at 25% urgency, as a fraction. Higher drops back sooner.") \
  NUMBER(curve, distance_50, "Distance at 50%", "", 0.5, 0, 1, 0, 1, \
    "How far from Min to its running distance the slot is at 50% urgency, as a fraction. Higher drops back sooner.") \
  NUMBER(curve, distance_75, "Distance at 75%", "", 0.75, 0, 1, 0, 1, \
    "How far from Min to its running distance the slot is at 75% urgency, as a fraction. Higher drops back sooner.") \
  NUMBER(side, switch_margin, "Switch margin", "", 0.25, 0, 1, 0, 0.8, \
    "How much shorter the route to the other side must be, as a fraction. Higher changes side less often.") \
  NUMBER(side, turn_angle, "Large turn", "°", 50, 10, 180, 20, 150, \
    "How sharply the player must turn before the follower thinks about changing side. Higher keeps its side through larger turns.") \
  CHOICE(side, start, "Starting side", "left|right", \
    "The side of the player on which the first follower starts.") \
  SWITCH(side, keep, "Keep its side", 0, \
    "On: in the open its slot never changes side, and after an about-turn it goes round behind the player. Off: it takes whichever side is nearer.") \
  SWITCH(camera, avoid, "Stay out of the shot", 0, \
    "On: it keeps out from between the camera and the player, and out of the lane ahead. The game must give the camera's position. Off: it ignores the camera.") \
  NUMBER(motion, max_speed, "Top speed", "m/s", 7.5, 0.1, 100, 1, 15, \
    "Caps speed in every state. Higher catches up sooner. Keep it above the player's sprint.") \
  NUMBER(motion, max_accel, "Acceleration", "m/s²", 8, 0.1, 1000, 1, 30, \
    "Caps speeding up in every state. Higher feels lighter and more eager.") \
  NUMBER(motion, max_decel, "Braking", "m/s²", 9, 0.1, 1000, 1, 30, \
    "Caps slowing down in every state. Higher stops shorter and overshoots less.") \
  NUMBER(motion, cornering, "Cornering", "", 1, 0.1, 1, 0.3, 1, \
    "Caps sideways acceleration, as a share of the lower of acceleration and braking. Lower slows down more for a turn.") \
  NUMBER(motion, walk_accel, "Walking effort", "m/s²", 2.4, 0.1, 1000, 0.8, 6, \
    "How hard it speeds up, brakes and turns at a walk. Effort grows from this to the caps as the pace rises or it falls behind. Higher feels lighter; lower feels heavy.") \
  NUMBER(motion, walk_jerk, "Walking jerk", "m/s³", 14, 0.5, 10000, 4, 40, \
    "How fast its acceleration may change at a walk. It grows with effort. Lower is smoother and later, and holds its walking effort down; over 15 reads as a jolt.") \
  NUMBER(motion, max_turn_rate, "Turn rate", "°/s", 360, 10, 7200, 90, 1080, \
    "Caps how fast the body turns. Higher looks snappier.") \
  NUMBER(motion, turn_radius, "Turning radius", "m", 0, 0, 30, 0, 5, \
    "The tightest circle that a body with no sidestep walks round. Higher turns wider, like a horse or a cart.") \
  SWITCH(motion, sidestep, "Sidestep", 1, \
    "On: it can step in any direction, like a person. Off: it only moves along its facing, like a horse.") \
  NUMBER(motion, softness, "Softness", "s", 0.06, 0, 0.3, 0, 0.2, \
    "How gently acceleration fades as the wanted velocity is reached. Higher is smoother and a little later.") \
  NUMBER(follow, gain, "Slot pull", "1/s", 1.5, 0.1, 6, 0.3, 4, \
    "Speed added for each metre from the slot. Higher holds formation tightly, with brisker changes of pace; lower glides.") \
  NUMBER(follow, closing_speed, "Closing speed", "m/s", 2, 0.1, 50, 0.5, 6, \
    "The most that the slot's pull adds to the player's pace in Follow. Higher hurries back into place.") \
  NUMBER(follow, effort, "Effort", "", 0.9, 0.1, 1, 0.3, 1, \
    "The share of its acceleration that the follower uses at a run, when not catching up. Higher sets off more briskly.") \
  NUMBER(follow, course_smoothing, "Course smoothing", "s", 0.25, 0, 2, 0, 1, \
    "Smooths the player's turns and a walker's changes of pace. Higher runs straighter behind a weaving player.") \
  NUMBER(catch_up, hysteresis, "Hysteresis", "", 0.5, 0.05, 0.95, 0.05, 0.95, \
    "How far back from Max toward its running distance the follower must come before CatchUp ends. Higher catches up for longer.") \
  NUMBER(catch_up, angle, "Catch-up angle", "°", 0, 0, 180, 0, 90, \
    "Where its slot is while it catches up, measured like the rest angle. Higher comes up beside the player instead of behind them.") \
  NUMBER(catch_up, dash_speed, "Dash speed", "m/s", 15, 5, 200, 8, 40, \
    "A player who moves faster than this is dashing, and the follower does not expect it to go on. Raise it for mounts. A party uses its highest.") \
  NUMBER(settle, stroll_speed, "Stroll speed", "m/s", 1.1, 0.1, 10, 0.3, 3, \
    "The pace at which the follower walks to its rest slot. Higher settles sooner.") \
  NUMBER(overshoot, hold, "Hold", "s", 1.5, 0, 30, 0, 5, \
    "How long a follower that ran past the player stands facing them. Higher leaves more time to start talking.") \
  NUMBER(recover, distance, "Recover distance", "m", 30, 1, 10000, 10, 100, \
    "Past this gap the follower is lost and recovers. Higher makes it run further before it warps.") \
  SWITCH(recover, warp, "Warp when lost", 1, \
    "On: a lost follower reappears in its rest slot. Off: it runs all the way back.") \
  NUMBER(walls, door_width, "Door width", "m", 1.7, 0, 20, 0.8, 4, \
    "A gap narrower than this is a doorway, in which nobody rests. Higher keeps wider passages clear.") \
  NUMBER(walls, squeeze, "Squeeze", "m", 0.5, 0, 10, 0, 1.5, \
    "The least room to the side in which it still walks beside the player's line. With less it falls into single file. Higher files sooner.") \
  NUMBER(walls, stuck_time, "Stuck after", "s", 0.8, 0.2, 30, 0.3, 3, \
    "How long it may get nowhere before it looks for another way. Higher is slower to give up on the way that it has.") \
  NUMBER(walls, patience, "Patience when stuck", "s", 4, 0.5, 120, 1, 15, \
    "How long it may be stuck before it warps, if warping is on. Higher tries for longer on foot.") \
  NUMBER(people, berth, "Room for people", "m", 0.35, 0, 5, 0, 1, \
    "The room that it tries to leave between its body and a passer-by's. Higher weaves wider and waits more.") \
  SWITCH(people, other_parties, "Mind other parties", 1, \
    "Whether other players and their followers count as people. Turn it off where parties cannot see or touch each other.") \
  NUMBER(party, spacing, "Spacing", "m", 1, 0.3, 10, 0.6, 3, \
    "The room between followers' slots. Higher spreads the party out.") \
  NUMBER(party, delay_spread, "Delay spread", "", 0.25, 0, 0.5, 0, 0.5, \
    "How much later than τ the other followers may answer, as a fraction. Higher makes them set off one by one.") \
  NUMBER(order, walk_speed, "Walks there at", "m/s", 1.4, 0.1, 50, 0.5, 3, \
    "Its pace to a place nearby, when it is sent there, rejoins the player or walks out to show the way. Higher is brisker.") \
  NUMBER(order, jog_speed, "Jogs there at", "m/s", 3.3, 0.1, 100, 1, 7, \
    "Its pace to a place far off. To rejoin a player who is moving away, it adds this to theirs. Higher gets there sooner.") \
  NUMBER(order, jog_distance, "Jogs beyond", "m", 12, 0.1, 1000, 3, 30, \
    "From this far off it jogs, and from half as far it walks. Higher walks more of the way.") \
  NUMBER(lead, distance, "Lead distance", "m", 2.5, 0.1, 100, 1, 6, \
    "How far ahead of a walking player it leads, though never inside Min or past Max. It grows a little at a run. Higher shows more of the way, and is out of sight round more corners.") \
  NUMBER(lead, side_offset, "Side offset", "m", 0.8, 0, 10, 0, 2, \
    "How far to one side of the route it leads, where there is room. Higher leaves the view ahead clearer.") \
  NUMBER(lead, wait_distance, "Waits at", "m", 4.5, 0.1, 100, 2, 12, \
    "How far ahead of a player who is not coming it stops to wait, though never short of the lead distance or past Max. Higher gives it more of a start when they come on.") \
  NUMBER(lead, patience, "Leader's patience", "s", 5, 0, 600, 0, 20, \
    "How long it waits for a player who wanders off before it goes after them. Higher lets them explore undisturbed.") \
  NUMBER(lead, beckon_interval, "Beckons every", "s", 3.5, 1, 600, 3, 15, \
    "The time between its calls to a player who wanders off. For one who only stands, it is twice this. Higher nags less.") \
  CHOICE(lead, pace, "Leader's pace", "match|fixed", \
    "match: the player sets the pace. fixed: the classic escort, which keeps one speed, stops at the waiting distance and sets off again at the lead distance.") \
  NUMBER(lead, fixed_speed, "Fixed pace", "m/s", 2.6, 0.1, 100, 0.5, 7, \
    "The speed of a leader whose pace is fixed. Higher leaves a walking player behind sooner.") \
  NUMBER(gaze, reach, "Neck's reach", "°", 80, 0, 150, 30, 110, \
    "How far to either side of its facing the head can turn. It does not change how it moves. Higher looks further over its shoulder.") \
  NUMBER(gaze, speed, "Neck's speed", "°/s", 450, 10, 3600, 100, 720, \
    "How fast the head can turn. Higher is more alert.") \
  NUMBER(gaze, glance_interval, "Glances every", "s", 5, 0.5, 600, 2, 20, \
    "The mean time between its glances at the player on a walk. Higher is more aloof.") \
  NUMBER(idle, restlessness, "Restlessness", "", 0, 0, 1, 0, 1, \
    "At 0 it stands still by a player who stands. Above that it looks about, and potters to a spot nearby and back. Higher does so sooner and more often.") \
  NUMBER(gait, walk_speed, "Walks above", "m/s", 0.25, 0.02, 10, 0.05, 1, \
    "The speed above which animators are told that the follower walks. It does not change how it moves. Higher ignores more shuffling.") \
  NUMBER(gait, run_speed, "Runs above", "m/s", 3, 0.1, 100, 1, 7, \
    "The speed above which animators are told that the follower runs. It does not change how it moves. Higher keeps the walk for longer.") \
  NUMBER(gait, hysteresis, "Gait hysteresis", "", 0.25, 0, 0.9, 0, 0.6, \
    "How far below those speeds it must slow before the gait drops back, as a fraction. Higher changes gait less often.") \
  NUMBER(gait, turn_angle, "Turn event", "°", 60, 10, 179, 30, 150, \
    "How far the follower must mean to turn before animators are told of a turn. Higher reports only the larger turns.") \
  CHOICE(style, route, "Route", "recompute|trail", \
    "recompute: make for the slot by its own way. trail: retrace the player's path, like a conga line.") \
  CHOICE(style, response, "Response", "delayed|instant", \
    "delayed: answer τ late. instant: no τ and no move confirm.") \
  CHOICE(style, velocity, "Velocity", "accelerate|set", \
    "accelerate: speed up and brake within the caps. set: take the wanted velocity at once.") \
  CHOICE(style, slot, "Slot", "fan|fixed", \
    "fan: the slot breathes with speed and may change side. fixed: the rest slot on the starting side, always.")
// clang-format on
