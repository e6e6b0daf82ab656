post-sheet-pool = Fighting pool { $n }
post-sheet-state = Will: { $will }. Wounds: { $wounds }.
post-sheet-weapons = Weapons: { $items }.
post-sheet-skills = Skills: { $items }.
post-sheet-runs = Learning: { $items }.
post-sheet-conditions = Conditions: { $items }.
post-sheet-belongings = Belongings: { $items }.
post-sheet-turns = { $n } more { $n ->
        [one] turn
       *[other] turns
    }
post-status-runs = Learning
post-run = { $skill } { $run } of { $degree }
post-empty = The draft is empty.
post-title-out = Block left out of the post
post-title-in = Block put back in the post
post-title-private = Block made private: { $names }
post-title-open = Block made open
post-title-discarded = Block removed from the draft
post-title-posted = Post sent in turn { $number }
