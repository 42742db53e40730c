//! Sets of small numbers, and the order and the loops of any graph of blocks.

/// A set of numbers below a limit.
#[derive(Clone, PartialEq)]
pub struct Set(Vec<u64>);

impl Set {
    pub fn new(limit: usize) -> Set {
        Set(vec![0; limit.div_ceil(64)])
    }

    pub fn has(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 != 0)
    }

    /// Tells whether the number is new to the set.
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.has(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    /// Tells whether the set grew.
    pub fn add_all(&mut self, other: &Set) -> bool {
        let mut has_grown = false;
        for (word, more) in self.0.iter_mut().zip(&other.0) {
            has_grown |= more & !*word != 0;
            *word |= more;
        }
        has_grown
    }

    pub fn remove_all(&mut self, other: &Set) {
        for (word, fewer) in self.0.iter_mut().zip(&other.0) {
            *word &= !fewer;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let nonzero = |word: u64| (word != 0).then_some(word);
            let rests = std::iter::successors(nonzero(word), move |it| nonzero(it & (it - 1)));
            rests.map(move |rest| index * 64 + rest.trailing_zeros() as usize)
        })
    }
}

/// The successors of each block. Block 0 is the entry.
pub struct Graph(pub Vec<Vec<usize>>);

pub struct Loop {
    pub header: usize,
    pub body: Set,
}

impl Graph {
    /// The blocks that `roots` reach, each after those that it leads to, but for cycles.
    pub fn postorder(&self, roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut order = Vec::new();
        let mut seen = Set::new(self.0.len());
        for root in roots {
            let mut path = Vec::from_iter(seen.insert(root).then(|| (root, self.0[root].iter())));
            while let Some((block, successors)) = path.last_mut() {
                match successors.find(|&&next| seen.insert(next)) {
                    Some(&next) => path.push((next, self.0[next].iter())),
                    None => {
                        order.push(*block);
                        path.pop();
                    }
                }
            }
        }
        order
    }

    /// The blocks that can be reached, each before those that it leads to, but for loops.
    pub fn order(&self) -> Vec<usize> {
        let mut order = self.postorder([0]);
        order.reverse();
        order
    }

    /// One entry for each edge from a block that can be reached.
    pub fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut predecessors = vec![Vec::new(); self.0.len()];
        for block in self.order() {
            for &next in &self.0[block] {
                predecessors[next].push(block);
            }
        }
        predecessors
    }

    /// A loop comes before those inside it.
    pub fn loops(&self) -> Vec<Loop> {
        let order = self.order();
        let predecessors = self.predecessors();
        let mut rank = vec![0; self.0.len()];
        for (place, &block) in order.iter().enumerate() {
            rank[block] = place;
        }
        let mut loops = Vec::new();
        for header in order {
            let later = |block: usize| {
                predecessors[block].iter().copied().filter(|&from| rank[from] >= rank[header])
            };
            let mut pending: Vec<_> = later(header).collect();
            if pending.is_empty() {
                continue;
            }
            let mut body = Set::new(self.0.len());
            body.insert(header);
            while let Some(block) = pending.pop() {
                if body.insert(block) {
                    pending.extend(later(block));
                }
            }
            loops.push(Loop { header, body });
        }
        loops
    }

    pub fn dominators(&self) -> Dominators {
        let order = self.order();
        let predecessors = self.predecessors();
        let mut tree = Dominators { rank: vec![0; self.0.len()], parent: vec![None; self.0.len()] };
        for (place, &block) in order.iter().enumerate() {
            tree.rank[block] = place;
        }
        tree.parent[0] = Some(0);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &block in &order[1..] {
                let known =
                    predecessors[block].iter().copied().filter(|&it| tree.parent[it].is_some());
                let parent = known.reduce(|one, other| tree.common(one, other));
                has_changed |= std::mem::replace(&mut tree.parent[block], parent) != parent;
            }
        }
        tree
    }

    /// How many loops each block is in.
    pub fn depths(&self) -> Vec<u32> {
        let mut depths = vec![0; self.0.len()];
        for each in self.loops() {
            each.body.iter().for_each(|block| depths[block] += 1);
        }
        depths
    }
}

/// For each block, the nearest that every path to it passes through.
pub struct Dominators {
    rank: Vec<usize>,
    parent: Vec<Option<usize>>,
}

impl Dominators {
    fn common(&self, mut one: usize, mut other: usize) -> usize {
        while self.rank[one] != self.rank[other] {
            let later = if self.rank[one] > self.rank[other] { &mut one } else { &mut other };
            *later = self.parent[*later].unwrap_or(0);
        }
        one
    }

    /// Whether every path to `block` passes through `gate`. Both must be within reach.
    pub fn dominates(&self, gate: usize, block: usize) -> bool {
        self.rank[gate] <= self.rank[block] && self.common(gate, block) == gate
    }
}

/// Numbers in groups that can be joined.
pub struct Groups(Vec<usize>);

impl Groups {
    pub fn new(count: usize) -> Groups {
        Groups((0..count).collect())
    }

    /// The number that stands for the group.
    pub fn leader(&self, mut number: usize) -> usize {
        while self.0[number] != number {
            number = self.0[number];
        }
        number
    }

    /// Both must be leaders.
    pub fn join(&mut self, leader: usize, other: usize) {
        self.0[other] = leader;
    }
}
