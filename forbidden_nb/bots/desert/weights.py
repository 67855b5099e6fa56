"""What the Desert's bots care about, and how much. `tools/tune_bots.py` finds the numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """Worths are in points, and a point is roughly what one action achieves."""

    # Jobs
    action: float = 1.3  # an action that is still to be spent
    tile: float = 5.2  # excavating a tile that may be a clue or the launch pad
    gear: float = 1.8  # finding equipment
    tunnel: float = 4.0  # opening a tunnel
    remote: float = 0.26  # more for a tile, per step from the middle: nobody will pass by again
    part: float = 8.0  # taking a part
    spring: float = 10.0  # opening a well that the Water Carrier can go back to
    well_kept: float = 3.3  # leaving a well closed until more people are thirsty

    # Where a pawn ends its turn
    step: float = 0.72  # being one action nearer to the next job
    next_job: float = 0.68  # the share of that job's worth that draws a pawn to it
    claimed: float = 1.1  # less for a job that another pawn will reach first
    pad: float = 0.5  # the launch pad as a job, while work remains
    gather: float = 1.1  # being one action nearer to the pad, once the work is done
    late: float = 0.8  # each storm card before the last pawn can be aboard
    others: float = 1.2  # how much another pawn's nearness counts
    sandy_bed: float = 0.2  # ending on sand, where one gust buries a pawn
    fetch: float = 0.6  # the share of a drink's worth that draws a pawn to it
    own_way: float = 0.3  # more for a dig that clears the way to that job
    chore: float = 0.15  # how much better than any marker the best spare dig is likely to be

    # Sand
    sand: float = 0.3  # removing any one marker
    sand_short: float = 0.7  # more, when the supply looks like running out
    sand_rate: float = 0.42  # markers that a storm card is expected to add for good
    sand_spread: float = 6.0  # how unsure that forecast is, in markers
    last_sand: float = 25.0  # the fear of an empty supply
    sand_fade: float = 0.5  # how quickly that fear fades as the supply grows
    job_sand: float = 0.45  # more for a marker on a tile with a job
    unblock: float = 0.2  # making a tile passable
    rescue: float = 0.5  # more for a marker that buries a pawn
    tunnel_sand: float = 0.3  # more for a marker that blocks a tunnel
    pad_sand: float = 0.8  # more for a marker that blocks the pad near the end

    # Water
    water: float = 0.6  # any one water
    death: float = 10.0  # dying of thirst
    thirst: float = 8.5  # an empty canteen, with much sun to come
    sun_dodged: float = 3.0  # the suns to come at which each water halves that worry
    tunnel_relief: float = 0.2  # how much each open tunnel adds to them
    carrier_relief: float = 0.3  # and how much a Water Carrier adds
    straying: float = 0.06  # the share of the sun's harm added for each step from a tunnel
    daring: float = 0.55  # how much less water matters when the sand is running out

    # Equipment kept for later, and the Meteorologist
    dune_blaster: float = 3.5
    jet_pack: float = 5.0
    solar_shield: float = 2.5
    water_reserve: float = 1.5
    keep_turns: float = 3.0  # the turns left at which equipment has lost half that worth
    scope: float = 4.0  # the work on a tile that makes it worth a Terrascope
    calm: float = 5.8  # calming all of a turn's storm cards
    calm_more: float = 0.4  # what a calm adds by keeping the sun off, when weighed against a dig
    forecast: float = 0.3  # the share of the coming sun's harm that a forecast avoids

    # The expert only
    judge: float = 8.0  # one unit of the judge's log-odds of winning


CASUAL = Weights()
EXPERT = Weights()
