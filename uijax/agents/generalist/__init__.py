"""One small policy for sites that it has never seen.

Start at `acting.Actor.choose`, which takes a step through these files in turn:

1. `nodes.py` turns the page's elements into nodes, and `instruction.py` turns the instruction into
   tokens. `embeddings.py` gives their words frozen vectors.
2. `features.py` computes the network's inputs, with `node_fields.py` and `history.py`.
   `networks/generalist_inputs.py` declares each feature by name, and says how to add one.
   `pruning.py` keeps the likeliest nodes of a large page.
3. `networks/generalist.py` scores each node with each kind of action, and what to copy.
4. `actions.py` turns the best choice into an action. On a user's site, `steering.py` then holds
   that action to the job's values and to the guard.

For training, start at `agent.py`, which is DAgger. `labels.py` turns an oracle's advice into right
moves, `examples.py` makes batches of them, and `losses.py` scores the network on those.
`teaching/` fine-tunes the trained policy on a user's own site.
"""
