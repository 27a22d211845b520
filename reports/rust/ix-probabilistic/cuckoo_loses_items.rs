#[test]
#[allow(unused_variables)]
fn test_cuckoo_loses_items_1() {
    use ix_probabilistic::cuckoo::CuckooFilter;

    let why = "A cuckoo filter loses an item that it had accepted when it refuses another (the \
        accepted items that are reported absent)";
    let capacity: usize = 1000;
    let items: usize = 1000;
    let first: usize = 0;
    let copies: usize = 1;
    let mut filter = CuckooFilter::new(capacity);
    let end = first + items;
    let offered = (0..items).map(|place| first + place / copies);
    let keys: Vec<usize> = offered.filter(|key| filter.insert(key)).collect();
    let accepted = keys.len();
    let lost = keys.iter().filter(|key| !filter.contains(key)).count();
    let false_positives = (end..end + 2000).filter(|key| filter.contains(key)).count();
    let (gone, kept) = keys.split_at(accepted / 2);
    gone.iter().for_each(|key| _ = filter.remove(key));
    let lost_after_removal = kept.iter().filter(|key| !filter.contains(key)).count();
    let length = filter.len();
    let lost = lost;
    assert_eq!(lost, 0, "{why}");
}

#[test]
#[allow(unused_variables)]
fn test_cuckoo_loses_items_control_1() {
    use ix_probabilistic::cuckoo::CuckooFilter;

    let why = "This was right before the fix";
    let capacity: usize = 1000;
    let items: usize = 500;
    let first: usize = 0;
    let copies: usize = 1;
    let mut filter = CuckooFilter::new(capacity);
    let end = first + items;
    let offered = (0..items).map(|place| first + place / copies);
    let keys: Vec<usize> = offered.filter(|key| filter.insert(key)).collect();
    let accepted = keys.len();
    let lost = keys.iter().filter(|key| !filter.contains(key)).count();
    let false_positives = (end..end + 2000).filter(|key| filter.contains(key)).count();
    let (gone, kept) = keys.split_at(accepted / 2);
    gone.iter().for_each(|key| _ = filter.remove(key));
    let lost_after_removal = kept.iter().filter(|key| !filter.contains(key)).count();
    let length = filter.len();
    let accepted = accepted;
    assert_eq!(accepted, 500, "{why}");
}
