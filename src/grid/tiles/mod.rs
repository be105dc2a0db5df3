pub(super) mod flood;
pub(super) mod marks;
pub(super) mod wave;
