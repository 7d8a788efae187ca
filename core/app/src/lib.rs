//! Events in, views out.
