"""Network cameras on this machine, for tests."""

import socket
import ssl
import threading
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import av
import cv2

CHALLENGE = 'Basic realm="camera"'


def login_in(header):
    return b64decode(header.partition("Basic ")[2]).decode()


@contextmanager
def serving(handler, certificate=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.daemon_threads, server.block_on_close = True, False
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def mjpeg_stream(jpegs, certificate=None, admits=None):
    """Each connection is sent what `jpegs()` yields, as it comes, if `admits(path, login)`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if admits and not admits(self.path, login_in(self.headers.get("Authorization", ""))):
                self.send_response(401)
                self.send_header("WWW-Authenticate", CHALLENGE)
                self.send_header("Content-Length", "0")
                self.end_headers()
                return
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for jpeg in jpegs():
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}"
                    self.wfile.write(f"{head}\r\n\r\n".encode() + jpeg + b"\r\n")

        def log_message(self, *_):
            pass

    return serving(Handler, certificate)


@contextmanager
def mjpeg_camera(latest, certificate=None, admits=None):
    """Sends `latest()` fifteen times a second, and falls silent while that is None."""

    def jpegs():
        while not closed.is_set():
            if (picture := latest()) is not None:
                yield cv2.imencode(".jpg", picture)[1].tobytes()
            time.sleep(1 / 15)

    closed = threading.Event()
    with mjpeg_stream(jpegs, certificate, admits) as port:
        try:
            yield f"{'https' if certificate else 'http'}://127.0.0.1:{port}/video"
        finally:
            closed.set()


@contextmanager
def rtsp_camera(picture, certificate=None, admits=None):
    """Just enough RTSP to send one still picture, as H.264 over the same connection."""
    encoder = av.CodecContext.create("libx264", "w")
    encoder.height, encoder.width, encoder.pix_fmt = *picture.shape[:2], "yuv420p"
    frame = av.VideoFrame.from_ndarray(picture, "bgr24")
    coded = b"".join(map(bytes, [*encoder.encode(frame), *encoder.encode(None)]))
    units = [unit.rstrip(b"\0") for unit in coded.split(b"\0\0\1")[1:]]
    description = "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            with suppress(OSError):
                while (method := self.answer()) and method != "PLAY":
                    pass
                for number in range(600 * len(units) if method else 0):
                    frame, place = divmod(number, len(units))
                    last = place == len(units) - 1
                    packet = bytes([0x80, 96 | last << 7]) + number.to_bytes(2)
                    packet += (frame * 6000).to_bytes(4) + bytes(4) + units[place]
                    self.wfile.write(b"$\0" + len(packet).to_bytes(2) + packet)
                    time.sleep(last / 15)

        def answer(self):
            lines = list(iter(lambda: self.rfile.readline().decode().strip(), ""))
            method = lines[0].split()[0] if lines else ""
            body = description if method == "DESCRIBE" else ""
            head = ["RTSP/1.0 200 OK", *(line for line in lines if line.startswith("CSeq"))]
            login = login_in(next((line for line in lines if line.startswith("Authoriz")), ""))
            if admits and method == "DESCRIBE" and not admits(lines[0].split()[1], login):
                head[:1] = ["RTSP/1.0 401 Unauthorized", f"WWW-Authenticate: {CHALLENGE}"]
                body = ""
            head += ["Session: 1", "Transport: RTP/AVP/TCP;unicast;interleaved=0-1"]
            self.wfile.write(
                "\r\n".join([*head, f"Content-Length: {len(body)}", "", body]).encode()
            )
            return method

    with serving(Handler, certificate) as port:
        yield f"{'rtsps' if certificate else 'rtsp'}://127.0.0.1:{port}/table"


@contextmanager
def refusing_port():
    """A port that is ours, and where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def streamed(video):
    """Sends a file's bytes as a camera would, with no length and no way to seek, but at once."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(b"%x\r\n%b\r\n0\r\n\r\n" % (len(video), video))

        def log_message(self, *_):
            pass

    with serving(Handler) as port:
        yield f"http://127.0.0.1:{port}/video"
