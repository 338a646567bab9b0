package fencing

type look = lessons
