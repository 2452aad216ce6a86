//! Sources by URL, from servers on the loopback interface that take one connection.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::MetadataExt;

use crate::support::{Ran, Scratch, assert_near, counting_clip};
use crate::tracks::{LATE_TONE, PICTURE, onset_and_end};
use crate::xvfb::XvfbSession;

/// Gives the server's address.
fn serve(answer: impl FnOnce(BufReader<TcpStream>) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || answer(BufReader::new(listener.accept().unwrap().0)));
    address
}

fn read_request(connection: &mut BufReader<TcpStream>) -> Vec<String> {
    connection.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect()
}

fn serve_http(status: &'static str, body: Vec<u8>) -> String {
    serve(move |mut connection| {
        read_request(&mut connection);
        let head = format!("HTTP/1.0 {status}\r\nContent-Length: {}\r\n\r\n", body.len());
        connection.get_mut().write_all(&[head.as_bytes(), &body].concat()).unwrap();
    })
}

/// Plays a transport stream as RTP inside the connection.
fn serve_rtsp(stream: Vec<u8>) -> String {
    const DESCRIPTION: &str = "v=0\r\ns=test\r\nt=0 0\r\nm=video 0 RTP/AVP 33\r\n";
    serve(move |mut connection| {
        loop {
            let request = read_request(&mut connection);
            let number = request.iter().find(|line| line.starts_with("CSeq")).unwrap();
            let body = if request[0].starts_with("DESCRIBE") { DESCRIPTION } else { "" };
            let fields = "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1";
            write!(
                connection.get_mut(),
                "RTSP/1.0 200 OK\r\n{number}\r\n{fields}\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )
            .unwrap();
            if request[0].starts_with("PLAY") {
                break;
            }
        }
        for (number, payload) in (0u16..).zip(stream.chunks(7 * 188)) {
            let packet = [&[0x80, 33][..], &number.to_be_bytes(), &[0; 8], payload].concat();
            let _ =
                connection.get_mut().write_all(&[b"$\0", &(packet.len() as u16).to_be_bytes()[..], &packet].concat());
        }
        read_request(&mut connection);
    })
}

fn run(files: &Scratch, words: &str) -> Ran {
    Ran::of(files.command(words).env_remove("http_proxy"))
}

#[test]
fn http_and_rtsp_give_every_frame_in_its_colours() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(12, 25));
    files.ffmpeg("-i clip.y4m -c:v ffv1 clip.mkv");
    let address = serve_http("200 OK", files.read("clip.mkv"));
    run(&files, &format!("render http://{address}/clip.mkv -o %d.npy")).succeeded();
    for index in 0..12 {
        assert_eq!(files.array(&format!("{index}.npy")).at(3, 3), [f64::from(10 * index + 5)]);
    }

    files.ffmpeg("-f lavfi -i color=0xc86432:64x48:d=8 -vf scale=out_color_matrix=bt709 -colorspace bt709 -c:v libx264 -g 10 clip.ts");
    let address = serve_rtsp(files.read("clip.ts"));
    run(&files, &format!("render rtsp://{address}/camera --frames 5 -o out.mp4")).succeeded();
    assert_eq!(files.times("out.mp4"), [0.0, 0.04, 0.08, 0.12, 0.16]);
    assert_near(files.render("out.mp4").at(9, 9), &[200.0, 100.0, 50.0], 4.0, "RTSP");
}

#[test]
fn a_streams_sound_is_kept_in_step() {
    let files = Scratch::new();
    files.ffmpeg(&format!("{PICTURE} {LATE_TONE} -c:v libx264 -g 10 -c:a aac clip.ts"));
    files.ffmpeg("-i clip.ts -c copy -metadata title=Talk -movflags +faststart clip.mp4");
    for (name, options) in [("clip.ts", "--start 30 --frames 40"), ("clip.ts", ""), ("clip.mp4", "")] {
        files.run(&format!("render {name} {options} -o wanted.mp4")).succeeded();
        let address = serve_http("200 OK", files.read(name));
        assert_eq!(run(&files, &format!("render http://{address}/{name} {options} -o out.mp4")).succeeded().stderr, "");
        let [found, wanted] = ["out.mp4", "wanted.mp4"].map(|name| onset_and_end(&files, name));
        assert_near(&found, &wanted, 0.03, name);
        let first_packet = files.probe("packet=pts_time -select_streams a", "out.mp4");
        assert!(first_packet.starts_with("0.0"), "{name}: the sound begins at {}", &first_packet[..5]);
    }
    assert_eq!(files.probe("format_tags=title", "out.mp4").trim(), "Talk");
}

#[test]
fn no_message_has_a_password_or_a_token() {
    let files = Scratch::new();
    let refusing = || serve_http("404 Not Found", Vec::new());
    for (words, status, cause) in [
        (format!("-v http://me:hunter2@{}/clip -o out.png", refusing()), 1, "404"),
        (format!("-v http://{}/clip?token=hunter2&fps=5 -o out.png", refusing()), 1, "404"),
        ("rtps://me:hunter2@127.0.0.1/clip -o out.png".into(), 2, "rtsp://"),
        ("rtsp:/me:hunter2@127.0.0.1/clip -o out.png".into(), 2, "rtsp://"),
        ("me:hunter2@127.0.0.1/clip -o out.png".into(), 2, "rtsp://"),
        ("http//127.0.0.1/clip?token=hunter2 -o out.png".into(), 2, "rtsp://"),
        ("demo rtsp://me:hunter2@127.0.0.1/clip -o out.png".into(), 2, "unexpected argument"),
        ("demo -o rtmp://127.0.0.1/live/hunter2".into(), 2, "cannot tell what to write"),
    ] {
        let ran = run(&files, &format!("render {words}"));
        assert!(!ran.stderr.contains("hunter2"), "{}", ran.stderr);
        ran.refused(status, cause);
    }
}

#[test]
fn the_viewer_stores_no_secret_and_keeps_its_state_private() {
    let mut session = XvfbSession::new();
    session.files.write("state/clscope/preferences.json", "{}");
    let address = serve_http("200 OK", counting_clip(20, 25));
    let mut viewer = session.command(&format!("http://me:hunter2@{address}/clip?token=hunter2"));
    session.open_with(viewer.env_remove("http_proxy"));
    session.wait_for_text("64 × 48");
    session.press("b c");
    session.wait_for_text("Copied");
    session.choose_file("ctrl+s", "saved.toml");
    session.wait_for_text("Saved saved.toml");
    assert!(!session.has_text("hunter2"));
    assert_eq!(session.close("-INT"), Some(0));
    for name in ["saved.toml", "state/clscope/last/settings.toml"] {
        let stored = String::from_utf8(session.files.read(name)).unwrap();
        assert!(stored.contains(&format!("http://***@{address}/clip?token=***")), "{stored}");
    }
    for name in ["state/clscope", "state/clscope/last/settings.toml"] {
        assert_eq!(session.files.path(name).metadata().unwrap().mode() & 0o077, 0, "{name}");
    }
    session.run("render --preset saved.toml -o out.png").refused(1, "never stored");
}
