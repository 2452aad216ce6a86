//! Selection networks: lists of compare-exchange steps that leave the median at the middle index.

use std::sync::OnceLock;

use super::LARGEST_NETWORK;

pub type Network = Vec<(usize, usize)>;

/// Knuth's 25-step sort of nine, without the three last steps, which the median does not need.
pub fn of_22_steps() -> Network {
    let rows = [(0, 1), (3, 4), (6, 7), (1, 2), (4, 5), (7, 8), (0, 1), (3, 4), (6, 7)];
    let columns = [(0, 3), (3, 6), (0, 3), (1, 4), (4, 7), (1, 4), (2, 5), (5, 8), (2, 5)];
    [&rows[..], &columns, &[(5, 7), (2, 6), (4, 6), (2, 4)]].concat()
}

/// Finds the middle two of eight values, and clamps the ninth between them.
pub fn of_19_steps() -> Network {
    [pruned(merge_exchange(8), &[3, 4]), vec![(3, 8), (4, 8)]].concat()
}

pub fn batcher(count: usize) -> Network {
    pruned(merge_exchange(count), &[count / 2])
}

/// For a window whose rows are sorted: the steps, and the index at which they leave the median.
pub fn of_sorted_rows(side: usize) -> &'static (Network, usize) {
    static KNOWN: [OnceLock<(Network, usize)>; LARGEST_NETWORK + 1] = [const { OnceLock::new() }; LARGEST_NETWORK + 1];
    KNOWN[side].get_or_init(|| {
        let sort = |wires: &[usize]| -> Network {
            merge_exchange(wires.len()).into_iter().map(|(a, b)| (wires[a], wires[b])).collect()
        };
        let mut steps: Network =
            (0..side).flat_map(|column| sort(&Vec::from_iter((0..side).map(|row| row * side + column)))).collect();
        // With the columns sorted too, a value is no candidate if more than half of the window is on one side of it.
        let most = side * side / 2 + 1;
        let is_candidate = |wire: &usize| {
            let (row, column) = (wire / side, wire % side);
            (row + 1) * (column + 1) <= most && (side - row) * (side - column) <= most
        };
        let mut candidates: Vec<usize> = (0..side * side).filter(is_candidate).collect();
        candidates.sort_by_key(|wire| wire / side + wire % side);
        let middle = candidates[candidates.len() / 2];
        steps.extend(without_needless_steps(sort(&candidates), middle, side));
        (pruned(steps, &[middle]), middle)
    })
}

/// The candidates are partly in order already, so most steps of a full sort can go. Zeros and ones are enough to tell
/// which, and since a network is monotonic, so are the windows whose ones are just under or over half.
fn without_needless_steps(mut steps: Network, middle: usize, side: usize) -> Network {
    // How many ones each row has.
    let mut windows = vec![vec![]];
    for _ in 0..side {
        let longer = |rows: &Vec<usize>| -> Vec<Vec<usize>> {
            (rows.last().copied().unwrap_or(0)..=side).map(|ones| [&rows[..], &[ones]].concat()).collect()
        };
        windows = windows.iter().flat_map(longer).collect();
    }
    let half = side * side / 2;
    windows.retain(|rows| (half..=half + 1).contains(&rows.iter().sum()));
    // Each bit of a word is one window.
    let word = |windows: &[Vec<usize>], bit: &dyn Fn(&[usize]) -> bool| {
        windows.iter().fold(0u128, |word, rows| word << 1 | u128::from(bit(rows)))
    };
    let case = |windows: &[Vec<usize>]| {
        let wires = (0..side * side).map(|wire| word(windows, &|rows| wire % side + rows[wire / side] >= side));
        (wires.collect::<Vec<_>>(), word(windows, &|rows| rows.iter().sum::<usize>() > half))
    };
    let cases: Vec<_> = windows.chunks(128).map(case).collect();
    let is_right = |steps: &Network| {
        cases.iter().all(|(wires, median)| {
            let mut wires = wires.clone();
            for &(a, b) in steps.iter() {
                (wires[a], wires[b]) = (wires[a] & wires[b], wires[a] | wires[b]);
            }
            wires[middle] == *median
        })
    };
    loop {
        let before = steps.len();
        for index in (0..before).rev() {
            let step = steps.remove(index);
            if !is_right(&steps) {
                steps.insert(index, step);
            }
        }
        if steps.len() == before {
            return steps;
        }
    }
}

/// The network as macro calls, which is how the kernels take it.
pub fn as_macros(network: &Network) -> String {
    network.iter().map(|(a, b)| format!("S({a},{b})")).collect::<Vec<_>>().join(" ")
}

/// Batcher's sort of any number of values, as in Knuth's Algorithm 5.2.2M.
pub fn merge_exchange(count: usize) -> Network {
    let mut steps = Vec::new();
    let top = count.next_power_of_two() / 2;
    let halvings = |from: usize| std::iter::successors(Some(from), |&value| (value > 1).then_some(value / 2));
    for bit in halvings(top) {
        let merges = halvings(top).take_while(|&span| span > bit).map(|span| (span - bit, bit));
        for (distance, parity) in std::iter::once((bit, 0)).chain(merges) {
            steps.extend(
                (0..count - distance).filter(|index| index & bit == parity).map(|index| (index, index + distance)),
            );
        }
    }
    steps
}

/// Only the steps that lead to the `wanted` outputs.
fn pruned(mut steps: Network, wanted: &[usize]) -> Network {
    let mut needed = wanted.to_vec();
    steps.reverse();
    steps.retain(|&(a, b)| {
        let matters = needed.contains(&a) || needed.contains(&b);
        needed.extend([a, b].into_iter().filter(|_| matters));
        matters
    });
    steps.reverse();
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a network on 64 zero-one inputs at once, one in each bit.
    fn middle(network: &Network, mut wires: Vec<u64>) -> u64 {
        for &(a, b) in network {
            let lower = wires[a] & wires[b];
            wires[b] |= wires[a];
            wires[a] = lower;
        }
        wires[wires.len() / 2]
    }

    /// By the zero-one principle, this proves a network for all inputs.
    fn prove(network: &Network, count: usize) {
        let low_wire = |wire: usize| (0..64).map(|input: u64| (input >> wire & 1) << input).sum::<u64>();
        let low: Vec<u64> = (0..6).map(low_wire).collect();
        let majority =
            |ones: u32| (0..64u64).map(|input| u64::from(input.count_ones() + ones > count as u32 / 2) << input).sum();
        let expected: Vec<u64> = (0..=count as u32).map(majority).collect();
        for high in 0..1u64 << (count - 6) {
            let wires = low.iter().copied().chain((0..count - 6).map(|wire| (high >> wire & 1).wrapping_neg()));
            assert_eq!(middle(network, wires.collect()), expected[high.count_ones() as usize], "inputs from {high:b}");
        }
    }

    #[test]
    fn the_networks_of_nine_are_correct_on_all_512_inputs() {
        assert_eq!((of_22_steps().len(), of_19_steps().len()), (22, 19));
        for network in [of_22_steps(), of_19_steps(), batcher(9)].iter() {
            prove(network, 9);
        }
    }

    #[test]
    fn the_network_of_25_is_correct_on_all_inputs() {
        prove(&batcher(25), 25);
    }

    #[test]
    fn the_networks_for_sorted_rows_are_correct_on_all_inputs_of_five_and_all_sorted_windows_of_nine() {
        let sorted_rows = |side: usize| -> Network {
            let rows = (0..side)
                .flat_map(|row| merge_exchange(side).into_iter().map(move |(a, b)| (row * side + a, row * side + b)));
            let (select, middle) = of_sorted_rows(side);
            // Wires are renamed so that the median ends in the middle one.
            let half = side * side / 2;
            let renamed = |wire: usize| {
                if wire == *middle {
                    half
                } else if wire == half {
                    *middle
                } else {
                    wire
                }
            };
            rows.chain(select.iter().copied()).map(|(a, b)| (renamed(a), renamed(b))).collect()
        };
        prove(&sorted_rows(5), 25);
        let mut random = crate::random::Random::new(1);
        for side in [7, 9] {
            let (select, middle) = of_sorted_rows(side);
            // A path of `side` steps down and as many across parts the zeros from the ones.
            for path in (0..1u32 << (2 * side)).filter(|path| path.count_ones() as usize == side) {
                let downs = (0..2 * side).filter(|step| path >> step & 1 == 1);
                let mut ones: Vec<(f64, usize)> =
                    downs.enumerate().map(|(row, step)| (random.unit(), step - row)).collect();
                ones.sort_by(|one, other| one.0.total_cmp(&other.0));
                let mut wires: Vec<bool> =
                    (0..side * side).map(|wire| wire % side + ones[wire / side].1 >= side).collect();
                let median = wires.iter().filter(|wire| **wire).count() > side * side / 2;
                for &(a, b) in select.iter() {
                    (wires[a], wires[b]) = (wires[a] & wires[b], wires[a] | wires[b]);
                }
                assert_eq!(wires[*middle], median, "{ones:?}");
            }
        }
    }

    #[test]
    fn sorted_rows_are_correct_on_all_512_inputs() {
        let middle_of = |a: u32, b: u32, c: u32| a.min(b).max(a.max(b).min(c));
        for input in 0..512u32 {
            let [a, b, c] = [0, 3, 6]
                .map(|row| (input >> row & 7).count_ones())
                .map(|ones| [3, 2, 1].map(|least| u32::from(ones >= least)));
            let median = middle_of(a[0].max(b[0]).max(c[0]), middle_of(a[1], b[1], c[1]), a[2].min(b[2]).min(c[2]));
            assert_eq!(median, u32::from(input.count_ones() > 4));
        }
    }
}
