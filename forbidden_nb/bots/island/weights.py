"""What the expert cares about, in points. `tools/tune_bots.py island expert` tunes them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """All are positive. One called a factor multiplies; one "by level" does so as water rises."""

    # The cards. "Stalled": too many are discarded for a set to be made before a reshuffle.
    capture: float = 473  # each treasure captured
    hand_has_set: float = 138  # a set in the collector's hand
    hand_lacks_one: float = 23.5
    hand_lacks_two: float = 2.97
    hand_lacks_three: float = 2.29
    team_has_set: float = 33  # a set among all the hands
    team_lacks_one: float = 24
    team_lacks_two: float = 7.98
    team_lacks_three: float = 1.6
    spare_in_deck: float = 10.1  # the deck holds more of a treasure's cards than are needed
    spare_in_hand: float = 0.7  # the same, when the team already holds a set
    stalled: float = 36
    stalled_by_level: float = 2.26  # a factor
    stalled_by_players: float = 1.3  # a factor, for each player more
    stalled_cards: float = 0.572  # the share of their worth that stalled cards keep
    wait: float = 48  # for each deck that must be drawn before the team holds a set
    wait_on_last_site: float = 25  # more, if the treasure has only one tile left
    longest_wait: float = 22  # more, for the slowest treasure
    full_hand: float = 3.5  # each useful card that the next draw might force out
    fuller_hand: float = 1.97  # more, for each but the first
    full_hand_drawing: float = 4.18  # a factor, for the player who is about to draw
    special_card_room: float = 0.361  # the room that a special card takes, as it can be played
    foreseen_cards: float = (
        0.3  # the seer's regard for the hands as they will be after the next draws
    )

    # Special cards. "Late": at most one set is still to be gathered. "At end": all are captured.
    lift: float = 11.7
    last_lift: float = 4.95  # more, for the one that the escape needs
    last_lift_late: float = 20.2
    last_lift_at_end: float = 78
    wait_for_lift: float = 16  # for each deck by which a Lift would come later than the last set
    lift_home: float = 0.866  # the share of a flight home that a spare Lift is worth unplayed
    sandbags: float = 9.42
    sandbags_price: float = 20.2  # they are played to save more worth than this
    sandbags_price_per_treasure: float = 3.77  # more, for each treasure still to be captured
    sandbags_later: float = 1.11  # added to the chance that the tile sinks this turn

    # What a tile is worth.
    landing: float = 133
    last_site: float = 83.5  # a treasure's only tile
    site: float = 6.11  # one of a treasure's two tiles
    nearer_site: float = 4.92  # a factor, for the one that is three steps nearer home
    both_sites: float = 28  # both are flooded
    both_sites_some_day: float = 0.183  # added to the risk of each
    need_wait: float = 1.7  # sites count for more, the longer the wait for their cards
    need_stalled: float = 3.6  # and more again if the cards are stalled
    any_tile: float = 1.52
    any_tile_at_end: float = 0.366  # a factor
    central: float = 4.49  # nearness to home
    route: float = 4.2  # each traveller who passes on the way home; one sets out for each treasure
    wanderers: float = 0.0869  # travellers who set out from every tile
    pawn_route: float = 0.2  # travellers who set out from each pawn
    pawn_route_home: float = 1.2  # the same, at the end
    islet: float = 0.308  # a factor, for ground that is cut off from home
    ground_by_level: float = 0.675  # a factor, for tiles as ground to walk on
    ground_by_players: float = 0.48  # a factor, for each player more

    # A flooded tile's risk: the chance that its card comes up this turn, plus these.
    soon: float = 0.315  # times the chance within two turns
    some_day: float = 0.0522
    some_day_per_treasure: float = 0.0285
    some_day_per_wait: float = 0.04
    care_by_level: float = 0.395  # a factor: as the water rises, hurrying beats repairing

    # Where the pawns stand. Each is paid in full on the spot, and less further off.
    site_with_set: float = 78  # a collector near the treasure
    site_one_short: float = 8.05
    site_with_team_set: float = 7.55
    gift_of_last_card: float = 10  # a giver near the collector, for each card
    gift_of_last_but_one: float = 2.6
    gift_of_earlier_card: float = 0.863
    gift_in_time: float = 1.91  # a factor, if the giver plays before the collector
    gift_from_afar: float = 0.357  # the nearness of a player who can give from anywhere
    home_early: float = 0.913  # each pawn near Fools' Landing
    home_late: float = 4.06
    home_at_end: float = 85
    company: float = 0.736  # each two pawns near each other
    guard_flooded: float = 0.0732  # a pawn near a key tile, as a share of the tile's worth
    guard_dry: float = 0.0358
    guard_next_flooded: float = 0.0372  # times the chance that it floods this turn
    stranded: float = 8.18  # no way home
    no_dry_neighbour: float = 4.96
    drowning: float = 64.2  # times the risk of a flooded tile with no neighbour

    # The steps at which nearness is a half, and how sharply it falls there.
    site_range: float = 2.87
    site_steepness: float = 1.32
    pawn_range: float = 2.35
    pawn_steepness: float = 1.14
    home_range: float = 2.9
    home_steepness: float = 1.61
    guard_range: float = 3.48
    guard_steepness: float = 3.77

    # The search.
    action: float = 11.7  # the promise of each action not yet spent
    shore_at_hand: float = (
        0.336  # the promise of a flooded tile within reach, as a share of its stake
    )
    next_turn: float = 0.7  # the next player's best score, against this turn's

    @property
    def set_in_one_hand(self) -> tuple[float, ...]:
        """By the number of cards that it lacks."""
        return self.hand_has_set, self.hand_lacks_one, self.hand_lacks_two, self.hand_lacks_three

    @property
    def set_in_team(self) -> tuple[float, ...]:
        """By the number of cards that it lacks."""
        return self.team_has_set, self.team_lacks_one, self.team_lacks_two, self.team_lacks_three

    @property
    def gift(self) -> tuple[float, ...]:
        """By the number of cards that the set will still lack."""
        return self.gift_of_last_card, self.gift_of_last_but_one, self.gift_of_earlier_card


WEIGHTS = Weights()
