"""What the Desert's bots care about, and how much. `tools/tune_bots.py` finds the numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """Worths are in points, and a point is roughly what one action achieves."""

    # Jobs
    tile: float = 3.5  # excavating a tile that may be a clue or the launch pad
    gear: float = 2.0  # finding equipment
    tunnel: float = 3.0  # opening a tunnel
    remote: float = 0.2  # more for a tile, per step from the middle: nobody will pass by again
    part: float = 7.0  # taking a part
    spring: float = 8.0  # opening a well that the Water Carrier can go back to
    well_kept: float = 4.0  # leaving a well closed until more people are thirsty

    # Where a pawn ends its turn
    step: float = 0.6  # being one action nearer to the next job
    next_job: float = 0.5  # the share of that job's worth that draws a pawn to it
    claimed: float = 1.5  # less for a job that another pawn will reach first
    pad: float = 1.0  # the launch pad as a job, while work remains
    gather: float = 1.3  # being one action nearer to the pad, once the work is done
    others: float = 0.9  # how much another pawn's nearness counts
    haste: float = 1.4  # how much more nearness counts while actions are left to use it
    detour: float = 0.7  # each action kept back for reaching shelter
    sandy_bed: float = 0.2  # ending on sand, where one gust buries a pawn
    fetch: float = 0.6  # the share of a drink's worth that draws a pawn to it

    # Sand
    sand: float = 0.25  # removing any one marker
    sand_short: float = 0.9  # more, when the supply looks like running out
    sand_rate: float = 0.55  # markers that a storm card is expected to add for good
    sand_spread: float = 6.0  # how unsure that forecast is, in markers
    last_sand: float = 30.0  # the fear of an empty supply
    sand_calm: float = 0.7  # how quickly that fear fades as the supply grows
    job_sand: float = 0.3  # more for a marker on a tile with a job
    unblock: float = 0.3  # making a tile passable
    tunnel_sand: float = 0.4  # more for a marker that blocks a tunnel
    pad_sand: float = 0.8  # more for a marker that blocks the pad near the end

    # Water
    death: float = 50.0  # dying of thirst
    thirst: float = 22.0  # an empty canteen, with much sun to come
    sun_dodged: float = 4.0  # the suns to come at which each water halves that worry
    tunnel_relief: float = 0.3  # how much each open tunnel adds to them
    carrier_relief: float = 0.5  # and how much a Water Carrier adds

    # Equipment kept for later, and the Meteorologist
    dune_blaster: float = 2.4
    jet_pack: float = 3.5
    solar_shield: float = 4.0
    water_reserve: float = 5.0
    keep_turns: float = 3.0  # the turns left at which equipment has lost half that worth
    scope: float = 4.0  # the work on a tile that makes it worth a Terrascope
    calm: float = 1.0  # one storm card fewer
    forecast: float = 0.4  # the share of the coming sun's harm that a forecast avoids


CASUAL = Weights()
EXPERT = Weights()
