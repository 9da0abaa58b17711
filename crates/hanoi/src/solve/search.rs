//! Breadth-first search from the start and the goal at once.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::graph::{Direction, Graph, Group};
use crate::{Move, Position, Puzzle};

#[derive(Clone, Debug)]
pub(super) struct Search {
    /// Indexed by direction.
    sides: [Side; 2],
    blocks: HashMap<u64, Block>,
    /// The side whose last layer is being filled. The other side's layers are all complete.
    growing: Direction,
    positions: u64,
}

/// The positions reached from one end, in layers by distance.
#[derive(Clone, Debug)]
struct Side {
    direction: Direction,
    graph: Graph,
    groups: Vec<Group>,
    /// Where each layer begins in `groups`.
    layers: Vec<usize>,
    /// How many of `groups` have had their neighbours visited.
    expanded: usize,
}

/// What each side knows of a block.
#[derive(Clone, Debug, Default)]
struct Block {
    seen: [u64; 2],
    /// One past the block's latest place in the side's `groups`, so that a layer lists a block once.
    latest: [u32; 2],
}

/// The members of a group that a side had not seen, and those among them that the other side has.
struct Reached {
    new: u64,
    met: u64,
}

impl Side {
    fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    fn last_layer_start(&self) -> usize {
        self.layers[self.depth()]
    }

    /// Adds what is new in `group` to the last layer.
    #[inline]
    fn reach(&mut self, blocks: &mut HashMap<u64, Block>, group: Group) -> Reached {
        let (Group { block, members }, side) = (group, self.direction as usize);
        let known = blocks.entry(block).or_default();
        let new = members & !known.seen[side];
        if new != 0 {
            known.seen[side] |= new;
            let latest = known.latest[side] as usize;
            if latest > self.last_layer_start() {
                self.groups[latest - 1].members |= new;
            } else {
                self.groups.push(Group { block, members: new });
                known.latest[side] = self.groups.len() as u32;
            }
        }
        Reached { new, met: new & known.seen[1 - side] }
    }

    /// The positions from `from`, which is in the last layer, back to this side's end. `back` takes moves back.
    fn trace(&self, from: Group, back: &Graph) -> Vec<Group> {
        let mut path = vec![from];
        let mut near = Vec::new();
        for layer in self.layers.windows(2).rev() {
            near.clear();
            back.neighbours(path[path.len() - 1], |group| near.push(group));
            let earlier = self.groups[layer[0]..layer[1]].iter().find_map(|group| {
                let members = group.members & near.iter().find(|n| n.block == group.block)?.members;
                (members != 0).then(|| one_of(Group { members, ..*group }))
            });
            path.push(earlier.expect("each position was reached from the layer before"));
        }
        path
    }
}

fn one_of(group: Group) -> Group {
    Group { members: group.members & group.members.wrapping_neg(), ..group }
}

impl Search {
    /// A search that moves the `discs` smallest discs, the largest of which is out of place.
    pub fn new(puzzle: &Puzzle, discs: usize) -> Self {
        let mut blocks = HashMap::new();
        let mut side = |direction, end: &Position| {
            let graph = Graph::new(puzzle.rules(), discs, direction);
            let end = graph.group(end);
            let mut side =
                Side { direction, graph, groups: Vec::new(), layers: vec![0], expanded: 0 };
            side.reach(&mut blocks, end);
            side
        };
        let sides = [
            side(Direction::Forward, puzzle.start_position()),
            side(Direction::Backward, puzzle.goal_position()),
        ];
        Self { sides, blocks, growing: Direction::Forward, positions: 2 }
    }

    /// How many groups are stored, which measures both time and memory.
    pub fn spent(&self) -> u64 {
        self.sides.iter().map(|side| side.groups.len() as u64).sum()
    }

    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// No way is shorter than this, since the complete layers of the two sides have not met.
    pub fn lower_bound(&self) -> usize {
        self.sides.iter().map(Side::depth).sum::<usize>().max(1)
    }

    /// Searches on until it has a shortest path or has spent `limit` in all.
    pub fn run(&mut self, limit: u64) -> Option<Vec<Move>> {
        let mut near = Vec::new();
        while self.spent() < limit {
            let side = &mut self.sides[self.growing as usize];
            if side.expanded == side.last_layer_start() {
                self.open_layer();
                continue;
            }
            near.clear();
            side.graph.neighbours(side.groups[side.expanded], |group| near.push(group));
            side.expanded += 1;
            for &group in &near {
                let Reached { new, met } = side.reach(&mut self.blocks, group);
                self.positions += u64::from(new.count_ones());
                if met != 0 {
                    return Some(self.path_through(one_of(Group { members: met, ..group })));
                }
            }
        }
        None
    }

    /// Starts a new layer on the side that has less to expand.
    fn open_layer(&mut self) {
        let [forward, backward] = self.sides.each_ref().map(|s| s.groups.len() - s.expanded);
        self.growing = if forward <= backward { Direction::Forward } else { Direction::Backward };
        let side = &mut self.sides[self.growing as usize];
        side.layers.push(side.groups.len());
    }

    /// The first meeting is in the last layer of both sides: an earlier layer would have met sooner.
    fn path_through(&self, meeting: Group) -> Vec<Move> {
        let [forward, backward] = &self.sides;
        let mut path = forward.trace(meeting, &backward.graph);
        path.reverse();
        path.extend(backward.trace(meeting, &forward.graph));
        path.windows(2).filter_map(|pair| forward.graph.step(pair[0], pair[1])).collect()
    }
}
