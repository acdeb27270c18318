"""What people are shown of a camera: its preview, advice on its picture, and stills of cards."""
