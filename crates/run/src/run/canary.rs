//! Finding out what is confined on this machine, by trying it.
//!
//! banrye starts its own executable as it would a solution. That process, the canary, tries each
//! forbidden thing on a file and on ports that banrye has set up for it, and prints what failed.

use std::{
    env, fs,
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, UdpSocket},
    path::Path,
    process,
    time::Duration,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Message, msg},
    text::MEGABYTE,
    verdict::Limits,
};

use super::{Access, Launch, Request, Runner, Scratch, runner::broken, system};

const FLAG: &str = "--serve-as-canary";

/// If this process was started as the canary, does its work and never returns.
pub fn serve_if_canary() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    if let [flag, file, tcp, udp] = &arguments[..]
        && flag == FLAG
        && let [Some(tcp), Some(udp)] = [tcp, udp].map(|it| it.to_str()?.parse().ok())
    {
        let marks = denials(file.as_ref(), tcp, udp).map(|denied| if denied { b'1' } else { b'0' });
        let mut output = io::stdout();
        process::exit(output.write_all(&marks).and_then(|()| output.flush()).is_err().into());
    }
}

/// Whether reading, writing, changing a file's permissions and using the network each fail.
fn denials(file: &Path, tcp: SocketAddr, udp: SocketAddr) -> [bool; 4] {
    let set_permissions = |found: fs::Metadata| fs::set_permissions(file, found.permissions());
    let send = |socket: UdpSocket| socket.send_to(&[0], udp);
    [
        fs::read(file).is_err(),
        fs::File::options().append(true).open(file).is_err(),
        fs::metadata(file).and_then(set_permissions).is_err(),
        TcpStream::connect_timeout(&tcp, Duration::from_secs(2)).is_err()
            && UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).and_then(send).is_err(),
    ]
}

/// What is in force on this machine. Only what the canary was denied counts as confined.
pub fn confinement() -> Result<Vec<Message>> {
    let [reads, writes, permissions, network] = match send_the_canary() {
        Err(Error::Interrupted) => return Err(Error::Interrupted),
        denied => denied.unwrap_or_default(),
    };
    Ok(vec![
        msg!("confinement-limits"),
        system::fate_of_strays(),
        if reads { msg!("confinement-reads") } else { msg!("confinement-no-reads") },
        match (writes, permissions) {
            (true, true) => msg!("confinement-writes"),
            (true, false) => msg!("confinement-only-contents"),
            (false, _) => msg!("confinement-no-writes"),
        },
        if network { msg!("confinement-network") } else { msg!("confinement-no-network") },
    ])
}

fn send_the_canary() -> Result<[bool; 4]> {
    let folder = Scratch::new()?;
    let file = folder.path().join("private");
    fs::write(&file, "").map_err(broken)?;
    let tcp = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(broken)?;
    let udp = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).map_err(broken)?;
    let addresses = [tcp.local_addr().map_err(broken)?, udp.local_addr().map_err(broken)?];

    let banrye = env::current_exe().map_err(broken)?;
    let launch =
        Launch { access: Some(Access::default().reading([&banrye])), ..Launch::new(banrye) }
            .with_arguments([FLAG.as_ref(), file.as_os_str()])
            .with_arguments(addresses.map(|address| address.to_string()));
    let limits = Limits::new(Duration::from_secs(10), 256 * MEGABYTE);
    let run = Runner::new()?.run(&Request::new(&launch, &[], limits))?;
    Ok([0, 1, 2, 3].map(|place| run.stdout.get(place) == Some(&b'1')))
}
