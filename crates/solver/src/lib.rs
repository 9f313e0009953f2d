//! Exact open-hands search. Internal to the `alkort` binary: anything here may change in any release.
