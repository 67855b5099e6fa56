"""What the rule lab shows at once for the published games."""

import forbidden_nb as fnb
from forbidden_nb.experiments import rank_rules, role_worth

RECIPES = {
    "island-rules": lambda: rank_rules(fnb.IslandRules(), games=300),
    "island-roles": lambda: role_worth(fnb.IslandRules(), games=1000),
    "desert-rules": lambda: rank_rules(fnb.DesertRules(), games=160),
    "desert-roles": lambda: role_worth(fnb.DesertRules(), games=400),
}
