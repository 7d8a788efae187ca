use std::io;

/// Why a file cannot be used as a network.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    #[error("cannot read the network: {0}")]
    Io(io::Error),
    #[error("this is not a network in KataGo's format")]
    NotANetwork,
    #[error("the network is cut short")]
    Truncated,
    #[error("the network is damaged: {0}")]
    Damaged(String),
    #[error("the network has more than {0} weights")]
    TooLarge(usize),
    #[error("the network is of a kind that Hoshi cannot run: {0}")]
    Unsupported(String),
}

impl From<io::Error> for NetError {
    fn from(error: io::Error) -> NetError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => NetError::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                NetError::Damaged(error.to_string())
            }
            _ => NetError::Io(error),
        }
    }
}
