var e=Array.isArray,t=Array.prototype.indexOf,n=Array.prototype.includes,r=Array.from,i=Object.defineProperty,a=Object.getOwnPropertyDescriptor,o=Object.getOwnPropertyDescriptors,s=Object.prototype,c=Array.prototype,l=Object.getPrototypeOf,u=Object.isExtensible,d=Object.prototype.hasOwnProperty;function f(e){return typeof e==`function`}var p=()=>{};function m(e){return typeof e?.then==`function`}function h(){var e,t;return{promise:new Promise((n,r)=>{e=n,t=r}),resolve:e,reject:t}}function g(e,t,n=!1){return e===void 0?n?t():t:e}function _(e,t){if(Array.isArray(e))return e;if(t===void 0)return Array.from(e);if(!(Symbol.iterator in Object(e))){let n=Math.min(t,e.length);return Array.from({length:n},(t,n)=>e[n])}let n=[];for(let r of e)if(n.push(r),n.length===t)break;return n}var v=1<<24,y=2048,b=4096,x=8192,S=16384,C=32768,ee=1<<25,te=65536,ne=1<<19,re=1<<28,ie=1<<21,ae=1<<22,oe=1<<23,se=1<<26,ce=Symbol(`$state`),le=Symbol(`component`),ue=Symbol(`legacy props`),de=Symbol(`attributes`),fe=Symbol(`class`),pe=Symbol(`style`),me=Symbol(`text`),he=Symbol(`form reset`),ge=!!globalThis.document?.contentType&&globalThis.document.contentType.includes(`xml`),_e={},ve=Symbol(`uninitialized`),ye=`http://www.w3.org/2000/svg`;function be(e){console.warn(`https://svelte.dev/e/hydration_mismatch`)}function xe(e){console.warn(`https://svelte.dev/e/svelte_boundary_reset_noop`)}var w=!1;function Se(e){w=e}var Ce=!1;function we(e){Ce=e}var T;function Te(e){if(e===null)throw be(),_e;return T=e}function Ee(){return Te(si(T))}function E(e){if(w){if(si(T)!==null)throw be(),_e;T=e}}function et(e=1){if(w){for(var t=e,n=T;t--;)n=si(n);T=n}}function tt(e=!0){for(var t=0,n=T;;){if(hi(n)===8){var r=Si(n)??``;if(r===`]`){if(t===0)return n;--t}else(r===`[`||r===`[!`||r.startsWith(`[?`)||r[0]===`[`&&!isNaN(Number(r.slice(1))))&&(t+=1)}var i=si(n);e&&xi(n),n=i}}function nt(e){if(!e||hi(e)!==8)throw be(),_e;return Si(e)??``}function rt(e){return e===this.v}function it(e){return!function(e,t){return e==e?e!==t||typeof e==`object`&&!!e||typeof e==`function`:t==t}(e,this.v)}function at(e){throw Error(`https://svelte.dev/e/effect_update_depth_exceeded`)}function ot(e){throw Error(`https://svelte.dev/e/invalid_bundler_config`)}function st(e){throw Error(`https://svelte.dev/e/svelte_boundary_reset_onerror`)}var ct=[];function lt(){var e=ct;ct=[],function(e){for(var t=0;t<e.length;t++)e[t]()}(e)}function ut(e){if(ct.length===0&&!_n){var t=ct;queueMicrotask(()=>{t===ct&&lt()})}ct.push(e)}function dt(){for(;ct.length>0;)lt()}var ft=~(y|b);function pt(e,t){e.f=e.f&ft|t}function mt(e){e.f&512||e.edges===null?pt(e,0):pt(e,b)}var ht=null;function gt(e){ht=e}function D(e,t=!1,n){ht={p:ht,i:!1,c:null,e:null,s:e,x:null,r:z,l:null}}function O(e){var t=ht,n=t.e;if(n!==null){t.e=null;for(var r of n)fa(r)}return e!==void 0&&(t.x=e),t.i=!0,ht=t.p,_t(e)}function _t(e={}){return i(e,le,{value:!0}),e}function vt(){return!0}var yt=null;function bt(e,t,n,r){r(t.map(vt()?wt:Tt))}function xt(e=!1){var t=z,n=R,r=ht,i=A;return function(a=i){bo(t),yo(n),gt(r),we(e),a!==null&&!(t.f&16384)&&Ct(a).activate()}}function St(e=!0){we(!1),bo(null),yo(null),gt(null),e&&A?.deactivate()}function Ct(e){for(;e.merged!==null;)e=e.merged;return e}function wt(e){var t=2|y;return z!==null&&(z.f|=ne),{ctx:ht,deps:null,dv:null,edges:null,effects:null,equals:rt,f:t,fn:e,reactions:null,mv:0,rv:0,v:ve,wv:0,parent:z,ac:null}}function k(e){let t=wt(e);return So(t),t}function Tt(e){let t=wt(e);return t.equals=it,t}function Et(e){var t=e.effects;if(t!==null){e.effects=null;for(var n=0;n<t.length;n+=1)Ta(t[n])}}function en(e){var t=z,n=e.parent;if(!po&&n!==null&&e.v!==ve&&n.f&24576)return console.warn(`https://svelte.dev/e/derived_inert`),mt(e),e.v;bo(n);try{return Et(e),Cs(e)}finally{bo(t)}}function tn(e){var t=e;if(bs(t)){var n=hn?.records,r=n?.get(t),i=r===void 0?null:vs(t);if(r!==void 0&&hs(r.deps,r.dv,i)){if(ys(i))return;n.delete(t),nc(t,r)}else en(t)}}function nn(e){return e}function rn(e){if(e.effects!==null)for(let t of e.effects)t.teardown&&t.fn!==null&&cc(t)}var an=null,on=null,A=null,sn=null,cn=null;function ln(e){cn=e}function un(e){var t=cn={reverted_values:new Map(cn?.reverted_values),derived_cache:null,parent:cn};for(let[n,r]of e??[])t.reverted_values.set(n,r);return t}function dn(e,t){for(var n=cn;n!==null;n=n.parent){var r=n.reverted_values;if(t!==void 0){var i=r.get(e);if(i===void 0||i.v===pn(e))continue;r.set(t,{v:t.v,wv:ps(),e:!1,assigned:!1})}r.delete(e),n.derived_cache?.clear()}}var fn=null;function pn(e){return(fn?.get(e)??e).v}var mn=null,hn=null,gn=null,_n=!1,vn=null,yn=null,bn=0,xn=0;function Sn(){return++xn}var Cn=1,wn=null,Tn=0,En=[],er=[],tr=class e{id=Cn++;started=!1;linked=!0;prev=null;next=null;async_deriveds=null;current=new Map;previous=new Map;records=null;folded=[];#e=null;#t=null;#n=null;#r=[];#i=null;#a=null;#o=[];#s=null;#c=null;is_fork=!1;merged=null;merge_requests=null;constructor(){on===null?an=on=this:(on.next=this,this.prev=on),on=this}#l(){return!1}#u(e){if(this.#s?.has(e))return!0;if(this.#c?.has(e))return!1;if(e.f&268435456)return!0;for(var t=this.folded.length-1;t>=0;t--){var n=this.folded[t];if(n.#s?.has(e))return!0;if(n.#c?.has(e))return!1}return!1}is_skipped(e){for(var t=e;t!==null;t=t.parent)if(this.#u(t))return!0;return!1}is_blocked_by(e,t=null){return!1}is_boundary_ready(e){return!0}skip_effect(e){(this.#s??=new Set).add(e),this.#c?.delete(e)}unskip_effect(e){(this.#s?.delete(e)||!this.#c?.has(e)&&e.f&268435456)&&this.revalidate_branch(e),(this.#c??=new Set).add(e)}get has_skipped_branches(){return this.#s!==null&&this.#s.size>0}unskip_new_effect(e){(this.#c??=new Set).add(e)}revalidate_branch(e){for(var t=e.first;t!==null;t=t.next){var n=t.f;!(n&24576)&&!this.#u(t)&&(!(n&131168)&&t.fn!==null&&this.schedule(t,b),this.revalidate_branch(t))}}#d(e){var t=[];for(let i of this.#o)if(!(i.f&24576||!(i.f&6144))){for(var n=i,r=!1;n.parent!==null;)if((n=n.parent).f&96){if(n.wv===e){r=!0;break}n.wv=e}r||t.push(n)}return this.#o=[],t}#f(){for(var e=this;e!==null;)e=e.#p()}#p(){if(A=sn=this,this.#n!==null&&this.#r.length>0){for(let e of this.#r){var t=this.#n.get(e)??0;t<=1?this.#n.delete(e):this.#n.set(e,t-1)}this.#r.length=0}if(cn?.derived_cache?.clear(),this.started=!0,wn=this.id,this.#a!==null){for(let[e,t]of this.#a)this.#x(e,t);this.#a.clear()}this.activate();var n=vn=[],r=[],i=yn=[];for(Tn+1;this.#o.length>0;){bn++>1e3&&(this.#C(),ir());var a=++Tn,o=this.#d(a);En.push(o),er.push(a);try{for(let e=0;e<o.length;e++){var s=o[e];s.f&16384||this.#m(s,n,r,a)}}catch(e){let t=this.#l();if(t)this.#y(r),this.#y(n),this.#y(this.#o),this.#y(i);else{for(let e of this.#o)pt(e,0);for(let e of i)pt(e,0)}this.#o=[];for(let e of o)_r(e,0);throw t||this.discard(),e}finally{En.pop(),er.pop()}if(this.#o.length>0){for(let e of r)this.#o.push(e);for(let e of n)this.#o.push(e);r.length=0,n.length=0}}if(A=null,i.length>0){var c=e.ensure();for(let e of i)e.f&6144&&c.schedule(e,b)}if(yn=vn=null,this.merge_requests!==null&&this.merge_requests.size>0){let e=Array.from(this.merge_requests,Ct).filter(e=>e!==this&&e.linked&&!e.is_fork).sort((e,t)=>e.id-t.id);if(this.merge_requests.clear(),e.length>0){this.#y(r),this.#y(n);for(var l=this,u=e.length;u--;){var d=e[u];d!==l&&(d.#_(l),l=d)}return l}}let f=this.#h();if(f)return this.#y(r),this.#y(n),f.#_(this),f;this.#S(!0),this.#b(this.#e);var p=ar,m=or;try{ar=!0,ur(n,ur(r))}finally{ar=p,or=m}this.#i?.resolve();var h=A;if(this.#n?.size||this.#o.length!==0&&h===null||this.#C(),h!==null&&cn!==null)for(let[e,t]of cn.reverted_values)h.previous.get(e)?.wv!==t.wv&&cn.reverted_values.delete(e);return h}#m(e,t,n,r){e.wv=r-1;for(var i=e.first;i!==null;){var a=i.f,o=!!(a&96);if(!(o&&i.wv<r||a&139264||this.#u(i))&&i.fn!==null){o?a&64&&(i.wv=r-1):a&4?t.push(i):a&1048576?n.push(i):bs(i)&&cc(i);var s=i.first;if(s!==null){i=s;continue}}for(;i!==null;){var c=i.next;if(c!==null){i=c;break}i=i.parent}}}#h(){for(var e=this.prev;e!==null;e=e.prev)if(!e.is_fork&&this.#g(e))return e;return null}#g(e){for(let t of this.current.keys())if(e.current.has(t))return!0;return!1}#_(e){if(e.merge_requests!==null){for(let t of e.merge_requests)(this.merge_requests??=new Set).add(t);e.merge_requests.clear()}for(let[t,n]of e.current){if(!this.previous.has(t)){let n=e.previous.get(t);n&&this.previous.set(t,n)}this.current.set(t,n)}for(let[t,n]of e.records??[])t.f&16||(this.records?.get(t),(this.records??=new Map).set(t,n),e.records?.delete(t));if(e.#r.length>0){for(let t of e.#r)this.#r.push(t);e.#r.length=0}if(e.#a!==null){for(let[t,n]of e.#a)this.#v(t,n);e.#a.clear()}let t=()=>e.discard();this.oncommit(t),this.ondiscard(t),e.merged=this,e.#C()}#v(e,t){(t===2048||this.#a?.get(e)!==2048)&&(this.#a??=new Map).set(e,t)}#y(e){for(var t=0;t<e.length;t+=1){var n=e[t],r=n.f&(y|b);r!==0&&(this.#v(n,n.dv===null?b:r),pt(n,0))}}capture(e,t,n,r=!1,i=null){var a=this.previous.get(e),o=dr(this,e);a===void 0&&((a=o?.previous.get(e))!==void 0||e.v===ve&&e.f&4194306||(a={v:e.v,wv:e.wv,e:(e.f&oe)!==0,assigned:(e.f&se)!==0}),a!==void 0&&this.previous.set(e,a)),po?dn(e):a!==void 0&&(cn?.reverted_values.set(e,a),cn?.derived_cache?.clear());var s={v:t,wv:n?e.wv:ps(),e:r,assigned:!!(e.f&2),async:(e.f&ae)!==0};this.current.set(e,s),ar&&(or??=new Set).add(e),fn?.set(e,s),n&&ds(),mn?.delete(e),!this.is_fork&&o!==null&&o.previous.set(e,s),!this.is_fork&&!n&&o===null&&fr(e,s),n||(xn++,this.mark(e,y,i))}deactivate(){A=sn=hn=null}flush(){var e=un(this.previous);try{this.#f()}finally{bn=0,yn=vn=gn=null,cn=e.parent,this.deactivate()}}discard(){this.#b(this.#t),this.#C(),this.#i?.resolve()}commit_writes(){}increment(e){}decrement(e){}oncommit(e){(this.#e??=new Map).set(e,cr?.size?cr:null)}ondiscard(e){(this.#t??=new Map).set(e,cr?.size?cr:null)}#b(e){e!==null&&e.size!==0&&(mc(()=>{for(let[n,r]of e)if(r===null)n(this);else{var t=un();for(let[e,n]of r)t.reverted_values.has(e)&&t.reverted_values.set(e,n);try{n(this)}finally{cn=t.parent}}}),e.clear())}settled(){return(this.#i??=h()).promise}static ensure(){if(A===null){let t=A=new e;sn===null&&!_n&&ut(()=>{t.started||t.flush()})}return A}activate(){A=this,hn=this,wn!==this.id&&(wn=null)}with_view(e){return hn===this?e():gr(()=>(this.activate(),e()))}get_record(e){return this.records?.get(e)}mark(e,t,n=null){var r=e.reactions;if(r!==null)for(var i=vt(),a=r.length,o=0;o<a;o++){var s=r[o],c=s.f;if(i||s!==z){var l=(c&y)===0;if(pa&&c&131072){if(!this.is_fork){l&&pt(s,t);var u=s;pr.size===0&&ut(mr),pr.set(u,this)}}else if(c&2){l&&pt(s,t);var d=s;mn?.delete(d),d.mv!==xn&&(d.mv=xn,this.mark(d,b,n))}else if(l){var f=s;c&16&&sr!==null&&(pt(f,t),sr.add(f)),n===null?this.schedule(f,t):(pt(f,t),n.push(f))}}}}schedule(e,t){gn=e,sn===this||!this.started&&!this.is_fork&&e===R||!this.started&&!this.is_fork&&this.prev===null&&this.next===null&&hn===null?this.#x(e,t):(e.f&2097152||(t=b),this.#v(e,t))}#x(e,t){e.f&2048||pt(e,t),this.#o.push(e)}#S(e=!1){var t=this.records;if(t!==null){this.records=null;for(let[n,r]of t)n.f&16386||(e&&nc(n,r),ic(n))}}#C(){if(this.linked){var e=this.prev,t=this.next;e===null?an=t:e.next=t,t===null?on=e:t.prev=e,this.linked=!1,this.#S()}}};function nr(e){return rr(e)}function rr(e){var t=_n,n=hn===A?null:hn;_n=!0;try{var r;for(e&&(rr(),r=e());;){if(dt(),A===null)return r;A.flush()}}finally{_n=t,hn=n}}function ir(){try{at()}catch(e){oa(e,gn)}}var ar=!1,or=null,sr=null,cr=null;function lr(e){if((e.f&32772)!=4)return!1;for(var t=e.b;t!==null;t=t.parent)if(t.is_pending)return t.defer_effect(e),!0;return!1}function ur(e,t=null){var n=e.length;if(n===0)return t;for(var r=0;r<n;){var i=e[r++];if(!(i.f&24576)&&!A?.is_skipped(i)&&!lr(i)&&bs(i)){sr=new Set;var a=Eo;if(cc(i),i.edges===null&&i.first===null&&i.nodes===null&&i.teardown===null&&i.ac===null&&eo(i),sr?.size>0){var o=cn;t!==null&&un(t);var s=cr;cr=new Map(t);try{for(let e of sr){if(e.f&24576||A?.is_skipped(e))continue;let t=[e],n=e.parent;for(;n!==null;)sr.has(n)&&(sr.delete(n),t.push(n)),n=n.parent;for(let e=t.length-1;e>=0;e--){let n=t[e];n.f&24576||A?.is_skipped(n)||cc(n)}}}finally{cr=s,sr?.clear(),cn=o}}if(Eo!==a&&A!==null&&or!==null)for(let e of or){var c=A.current.get(e);c!==void 0&&c.wv>a&&(t??=new Map).set(e,c)}}or?.clear()}return sr=null,t}function dr(e,t){for(var n=e.next;n!==null&&(n.is_fork||!n.current.has(t));)n=n.next;return n}function fr(e,t){ds(),e.v=t.v,e.wv=t.wv,e.f=t.e?e.f|oe:e.f&~oe,e.f&2&&(e.f|=se,mt(e))}var pr=new Map;function mr(){nr(()=>{let e=pr;pr=new Map;for(let[t,n]of e){let e=hr.get(t);t.f&16384||!(t.f&10240)&&(t.f&4096||pt(t,b),bs(t)===!1)||Cr(e)}})}var hr=new WeakMap;function gr(e){var t=hn;hn=null;try{return e()}finally{hn=t}}function _r(e,t){if(!(t!==0&&e.f&32&&e.wv<t)){pt(e,0);for(var n=e.first;n!==null;)_r(n,t),n=n.next}}function vr(e,t){return{f:0,v:e,reactions:null,equals:rt,rv:0,wv:0}}function j(e,t){let n=vr(e,t);return So(n),n}function yr(e,t=!1,n=!0){let r=vr(e);return t||(r.equals=it),r}function br(e){if(R!==null){var t=R.f;(t&131072||!vo&&t&4194322)&&vt()&&(xo===null||!xo.has(e))&&function(e){throw Error(`https://svelte.dev/e/state_unsafe_mutation`)}()}}function M(e,t,n=!1){return br(e),xr(e,t,n)}function xr(e,t,n=!1){return Sr(e,n?Er(t):t,yn)}function Sr(e,t,n=null){var r=e.equals(t)&&!(e.f&8388608),i=fn?.get(e);if(!r||i!==void 0&&(i.e||!e.equals.call(i,t))){var a=tr.ensure();(e.f&67110914)==2050&&en(e),a.capture(e,t,r,!1,n),vt()&&z!==null&&!(z.f&6240)&&function(e){_o!==null&&(To??=[]).push(e)}(e)}else po&&dn(e);return t}function Cr(e){{let t=e,n=e.v+1;br(t),Sr(t,n,yn)}}function wr(e){xr(e,e.v+1)}function Tr(e){return((po&&e.wv<=mo?cn?.reverted_values.get(e):void 0)??fn?.get(e)??e).v}function Er(t){if(typeof t!=`object`||!t||ce in t||le in t)return t;let n=l(t);if(n!==s&&n!==c)return t;var r=new Map,i=e(t),o=j(0),f=null,p=as,m=e=>{if(as===p)return e();var t=R,n=as;yo(null),os(p);var r=e();return yo(t),os(n),r},h=t;i&&r.set(`length`,j(t.length,f));var g=(e,t)=>m(()=>{var e=t?.writable?t.value:ve,n=j(e,f);try{n.v=Er(e)}catch{}return n});return new Proxy(h,{defineProperty(e,t,n){`value`in n&&n.configurable!==!1&&n.enumerable!==!1&&n.writable!==!1||function(e){throw Error(`https://svelte.dev/e/state_descriptors_fixed`)}(),br(o);var i=r.get(t);return i===void 0?m(()=>{var e=j(n.value,f);return r.set(t,e),e}):xr(i,n.value,!0),!0},deleteProperty(e,t){br(o);var n=r.get(t);if(n===void 0){var i=a(e,t);if(i===void 0)return!0;n=g(t,i),r.set(t,n)}else if(pn(n)===ve)return po&&dn(n,o),!0;return xr(n,ve),wr(o),!0},get(e,i,o){if(i===ce)return t;var s=r.get(i);if(s===void 0){var c=i in e,l=c?a(e,i):void 0;(!c||l?.writable||!l&&R!==null)&&(s=m(()=>j(l?Er(e[i]):ve,f)),r.set(i,s))}if(s!==void 0){var u=B(s);return u===ve?Reflect.get(n,i,o):u}return Reflect.get(e,i,o)},getOwnPropertyDescriptor(e,t){this.has?.(e,t);var n=Reflect.getOwnPropertyDescriptor(e,t),i=r.get(t);if(i===void 0&&n===void 0&&R!==null&&(i=g(t,n),r.set(t,i)),i!==void 0){var a=B(i);if(a===ve)return;if(n&&`value`in n)n.value=a;else return{enumerable:!0,configurable:!0,value:a,writable:!0}}return n},has(e,t){if(t===ce)return!0;var i=r.get(t),o=i===void 0&&Reflect.has(e,t);return i!==void 0||(z!==null||R!==null)&&(!o||a(e,t)?.writable)?(i===void 0&&(i=m(()=>j(o?Er(e[t]):ve,f)),r.set(t,i)),B(i)!==ve||t in n):o},set(e,t,c,l){br(o);var d=r.get(t),f=a(e,t),p=d===void 0?f!==void 0:pn(d)!==ve;if(!p&&f===void 0&&t in e&&(!(a(n,t)??a(s,t))?.writable||!u(e)))return!0;if(i&&t===`length`)for(var h=c;h<pn(d);h+=1){var _=r.get(h+``);_===void 0&&h in e&&(_=g(h+``,a(e,h)),r.set(h+``,_)),_!==void 0&&xr(_,ve)}if(d===void 0)(!p||f?.writable)&&(d=g(t,f),xr(d,Er(c)),r.set(t,d));else{var v=m(()=>Er(c));xr(d,v)}if(f?.set&&f.set.call(l,c),!p){if(i&&typeof t==`string`){var y=r.get(`length`),b=Number(t);Number.isInteger(b)&&b>=pn(y)&&xr(y,b+1)}wr(o)}return!0},ownKeys(e){B(o);var t=Reflect.ownKeys(e).filter(e=>{var t=r.get(e);return t===void 0||Tr(t)!==ve});for(var[n,i]of r)Tr(i)!==ve&&!d.call(e,n)&&t.push(n);return t},setPrototypeOf(){(function(e){throw Error(`https://svelte.dev/e/state_prototype_fixed`)})()}})}var ei,ti,ni=ot,ri=ot;function ii(){return document.createTextNode(``)}function ai(){return document.createTextNode(``)}function oi(e){return ni.call(e)}function si(e){return ri.call(e)}function N(e,t){if(!w)return oi(e);var n=oi(T);if(n===null)n=yi(T,ii());else if(t&&hi(n)!==3){var r=ii();return bi(n,r),Te(r),r}return t&&mi(n),Te(n),n}function P(e,t=!1){if(!w){var n=oi(e);return n instanceof Comment&&Si(n)===``?si(n):n}if(t){if(hi(T)!==3){var r=ii();return T&&bi(T,r),Te(r),r}mi(T)}return T}function F(e,t=!1){if(!w)return oi(e);var n=N(e,t);return E(e),n}function I(e,t=1,n=!1){let r=w?T:e;for(var i;t--;)i=r,r=si(r);if(!w)return r;if(n){if(hi(r)!==3){var a=ii();return r===null?i&&function(e,t){e.after(t)}(i,a):bi(r,a),Te(a),a}mi(r)}return Te(r),r}function ci(e){e.textContent=``}function li(){return cr!==null&&(z.f&C)!==0}function ui(e,t,n){return t==null||t===`http://www.w3.org/1999/xhtml`?n?document.createElement(e,{is:n}):document.createElement(e):n?document.createElementNS(t,e,{is:n}):document.createElementNS(t,e)}function di(){return document.createDocumentFragment()}function fi(e=``){return document.createComment(e)}function pi(e,t,n=``){if(t.startsWith(`xlink:`))e.setAttributeNS(`http://www.w3.org/1999/xlink`,t,n);else return e.setAttribute(t,n)}function mi(e){if(e.nodeValue.length<65536)return;let t=e.nextSibling;for(;t!==null&&hi(t)===3;)t.remove(),e.nodeValue+=t.nodeValue,t=e.nextSibling}function hi(e){if(e!=null)return e.nodeType}function gi(e){return e.nodeName}function _i(e){return e.lastChild}function vi(e){return e.parentNode}function yi(e,t){return e.appendChild(t)}function bi(e,t){e.before(t)}function xi(e){e.remove()}function Si(e){return e.nodeValue}function Ci(e,t){return e.getAttribute(t)}function wi(e,t){e.removeAttribute(t)}function Ti(e,t){return e.hasAttribute(t)}function Ei(e,t){return document.importNode(e,t)}function ea(e,t,n,r){e.addEventListener(t,n,r)}function ta(e,t,n,r){e.removeEventListener(t,n,r)}function na(e,t,n,r){e.style.setProperty(t,n,r)}function ra(e,t){e.style.removeProperty(t)}function ia(e,t,n){e.classList.toggle(t,n)}function aa(e){var t=z;if(t===null)return e;if(!(t.f&32768)&&!(t.f&4))throw e;oa(e,t)}function oa(e,t){if(e===_e)throw e;if(!(t!==null&&t.f&16384)){for(;t!==null;){if(t.f&128&&!(t.f&33570816)){if(!(t.f&32768))throw e;try{t.b.error(e);return}catch(t){e=t}}t=t.parent}throw e}}function sa(e){z===null&&(R===null&&function(e){throw Error(`https://svelte.dev/e/effect_orphan`)}({rune:e}),function(e){throw Error(`https://svelte.dev/e/effect_in_unowned_derived`)}()),po&&function(e){throw Error(`https://svelte.dev/e/effect_in_teardown`)}({rune:e})}function ca(e,t){var n=z;n!==null&&n.f&8192&&(e|=x);var r={ctx:ht,deps:null,dv:null,edges:null,nodes:null,f:e|y|512,first:null,fn:t,last:null,next:null,parent:n,b:n&&n.b,prev:null,teardown:null,wv:0,ac:null,r:yt},i=r;if(e&4)vn===null?tr.ensure().schedule(r,y):vn.push(r);else if(t!==null){try{cc(r)}catch(e){throw Ta(r),e}i.edges===null&&i.teardown===null&&i.nodes===null&&i.first===i.last&&!(i.f&524288)&&(i=i.first,e&16&&e&65536&&i!==null&&(i.f|=te))}if(i!==null&&(i.parent=n,n!==null&&function(e,t){var n=t.last;n===null?t.last=t.first=e:(n.next=e,e.prev=n,t.last=e)}(i,n),R!==null&&R.f&2&&!(e&64))){var a=R;(a.effects??=[]).push(i)}return r}function la(){return R!==null&&!vo}function ua(e){let t=ca(0,null);return pt(t,0),t.teardown=e,t}function da(e){sa(`$effect`);var t=z.f;if(!R&&t&32&&ht!==null&&!ht.i){var n=ht;(n.e??=[]).push(e)}else return fa(e)}function fa(e){return ca(4,e)}var pa=!1;function ma(e){tr.ensure();let t=ca(64|ne,e);return(e={})=>new Promise(n=>{e.outro?to(t,()=>{Ta(t),n(void 0)}):(Ta(t),n(void 0))})}function ha(e){return ca(4,e)}function ga(e,t=0){return ca(t,e)}function L(e,t=[],n=[],r=[]){bt(r,t,n,t=>{ca(0,()=>{e(...t.map(B))})})}function _a(e,t=[],n=[],r=[]){bt(r,t,n,t=>{ca(4,()=>e(...t.map(B)))})}function va(e,t=0){return ca(16|t,e)}function ya(e,t=0){return ca(v|t,e)}function ba(e){return ca(32|ne,e)}function xa(e){var t=e.teardown;if(t!==null){e.teardown=null;let n=po,r=mo,i=cn,a=R;ho(!0),yo(null);try{t.call(null)}catch(t){oa(t,e.parent)}finally{ho(n,r),ln(i),yo(a)}}}function Sa(e,t=!1,n=null){var r=n===null?e.first:n.next;for(n===null&&(e.first=e.last=null);r!==null;){var i=r.next;r.f&64?(n!==null&&eo(r),wa(r)):Ta(r,t),r=i}}function Ca(e){for(var t=e.first;t!==null;){var n=t.next;t.f&64?(eo(t),wa(t)):t.f&32||Ta(t),t=n}}function wa(e){e.parent=e.prev=e.next=null,function(e){for(let t=er.length-1;t>=0;t--)e.wv>=er[t]&&En[t].push(e)}(e)}function Ta(e,t=!0){var n=!1;try{t&&e.nodes!==null&&e.nodes.end!==null&&(Ea(e.nodes.start,e.nodes.end),n=!0),e.f|=ee,Sa(e,t&&!n),sc(e);var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)e.stop();xa(e)}finally{}e.f^=ee,e.f|=S;var i=e.parent;i!==null&&i.first!==null&&eo(e),e.next=e.prev=e.teardown=e.ctx=e.deps=e.dv=e.edges=e.fn=e.nodes=e.ac=e.b=e.r=null}function Ea(e,t){for(;e!==null;){var n=e===t?null:si(e);xi(e),e=n}}function eo(e){var t=e.parent,n=e.prev,r=e.next;n!==null&&(n.next=r),r!==null&&(r.prev=n),t!==null&&(t.first===e&&(t.first=r),t.last===e&&(t.last=n))}function to(e,t,n=!0){var r=[];e.f|=256,no(e,r,!0);var i=()=>{n&&Ta(e),t&&t()},a=r.length;if(a>0){var o=cn,s=()=>{if(!--a){var e=cn;try{o&&(o.derived_cache?.clear(),ln(o)),i()}finally{o&&ln(e)}}};for(var c of r)c.out(s)}else i()}function no(e,t,n){if(!(e.f&8192)){e.f^=x;var r=e.nodes&&e.nodes.t;if(r!==null)for(let e of r)(e.is_global||n)&&t.push(e);for(var i=e.first;i!==null;){var a=i.next;if(!(i.f&268435520)){var o=!!(i.f&65536)||!!(i.f&32)&&!!(e.f&16);no(i,t,o?n:!1)}i=a}}}function ro(e){if(e.f&8448){var t=(e.f&re)===0;t&&(e.f&=-257),io(e,!0,t)}}function io(e,t,n){e.f&=~x,e.f&6144&&tr.ensure().schedule(e,b);for(var r=e.first;r!==null;){var i=r.next,a=!!(r.f&65536)||!!(r.f&32);r.f&268435776||io(r,a?t:!1,n),r=i}var o=e.nodes&&e.nodes.t;if(n&&o!==null)for(let e of o)(e.is_global||t)&&e.in()}function ao(e,t){if(e.nodes)try{for(var n=e.nodes.start,r=e.nodes.end;n!==null;){var i=n===r?null:si(n);yi(t,n),n=i}}finally{}}var oo=null;function so(e){w&&oi(e)!==null&&ci(e)}var co=!1;function lo(){co||(co=!0,ea(document,`reset`,e=>{if(!(e.target instanceof HTMLFormElement))return;let t=e.target;Promise.resolve().then(function n(){if(e.eventPhase!==Event.NONE)setTimeout(n);else if(!e.defaultPrevented){var r=Reflect.get(HTMLFormElement.prototype,`elements`,t);for(let e of r)e[he]?.()}})},{capture:!0}))}function uo(e){var t=R,n=z;yo(null),bo(null);try{return e()}finally{yo(t),bo(n)}}function fo(e,t,n,r=n){e.addEventListener(t,()=>uo(n));let i=e[he];e[he]=i?()=>{i(),r(!0)}:()=>r(!0),lo()}var po=!1,mo=0;function ho(e,t=Eo){po=e,mo=t}var go={v:void 0,wv:0,e:!1,assigned:!1},R=null,_o=null,vo=!1;function yo(e){R=e}var z=null;function bo(e){z=e}var xo=null;function So(e){R!==null&&(R.f&2097152||R.f&2)&&(xo??=new Set).add(e)}var Co=null,wo=null,To=null,Eo=1,es=[],ts=1,ns=1;function rs(){return ns-ts-(Co===null?0:Co.length)}var is=0,as=0;function os(e){as=e}var ss=0,cs=null,ls=0,us=0;function ds(){(ss!==0||fn!==null)&&(cs?.clear(),us++,ls=Sn())}function fs(){ss=0,cs=null}function ps(e=!1){return e||ds(),++Eo}function ms(e){return fn===null?(tn(e),e.wv):e.f&2?nn(e).wv:(fn.get(e)??e).wv}function hs(e,t,n=null){if(e!==null){ss!==0&&fn!==null&&(ss+=t.length)>1e5&&(cs??=new Map);for(var r=0;r<t.length;r++){var i=ms(e[r]);if(ys(n))return!0;if(i!==t[r])return!1}}return!0}function gs(e,t,n=null,r=null){if(e!==null)for(var i=0;i<e.length;i++){if(ys(n))return!1;var a=e[i];if(a.f&2){var o=a;if(fn===null?tn(a):o=nn(a),ys(n))return!1;if(o.wv>t){if(o===a?a.f&67108864:!(`dv`in o))return!0;if(r===null)r=new Set;else if(r.has(o))continue;if(gs(o.deps,t,n,r))return!0;r.add(o)}}else if(ms(a)>t)return!0}return!1}function _s(e){return!!(e.f&4194320)&&hn?.get_record(e)||e}function vs(e){var t=e.f&2?e.parent:e;return ys(t)?null:t}function ys(e){return e!==null&&!!(e.f&16384)}function bs(e){var t=e.f;if(!(t&6144))return!1;if((t&67110912)==2048)return!0;var n=vs(e);if(t&67108864){if(gs(e.deps,e.wv,n))return!0}else{var r=_s(e),i=r.deps,a=r.dv;if(a===null)return!0;if(ss!==0&&(t&514)==2&&fn===null){var o=e,s=ls;if(o.mv===s)return!1;if(!hs(i,a,n))return!0;s===ls&&!ys(n)&&(o.mv=s)}else if(!hs(i,a,n))return!0}return ys(n)||t&512&&pt(e,0),!1}function xs(e,t,n,r=y){var i=e.reactions;if(i!==null&&!(xo!==null&&xo.has(e)))for(var a=0;a<i.length;a++){var o=i[a];if(o.f&2){var s=o;if(s.mv===n)continue;s.mv=n,xs(s,t,n,b)}else t===o&&tr.ensure().schedule(t,r)}}var Ss=null;function Cs(e){var t=Co,n=ts,r=wo,i=To,a=R,o=_o,s=xo,c=ht,l=vo,u=as,d=e.f,f=e.deps;ts=ns,To=wo=Co=null,R=d&96?null:e,xo=null,_o=e,gt(e.ctx),vo=!1,as=++is;var p=Ss;Ss=null;try{e.f|=ie;var m=(0,e.fn)();if(e.f|=C,Ts(e,d,m,!1),To!==null&&vt()&&!vo&&ns>ts&&!(e.f&6146))for(var h=Sn(),g=0;g<To.length;g++)xs(To[g],e,h);return To!==null&&a!==null&&a===o&&a!==e&&(i===null?i=To:i.push(...To)),m}catch(t){var _=t;try{_=aa(t)}finally{Ts(e,d,_,_===t)}return _}finally{Ss?.signal,Co!==null&&ws(Co,Co.length),f!==null&&ws(f,rs()),e.f^=ie,ns=ts,ts=n,Co=t,wo=r,To=i,R=a,_o=o,xo=s,gt(c),vo=l,as=u,Ss=p}}function ws(e,t){if(ts===1)for(let n=0;n<t;n++)e[n].rv=0;else for(let n=t-1;n>=0;n--)e[n].rv=es.pop()}function Ts(e,t,n,r){var i=e.deps,a=ns-ts,o=e.dv;if(!(e.f&16384)){if(t&2&&po)dc(i,a,t,n,r);else if(t&2&&fn===null&&an!==null&&an.next!==null&&tc(e,t),Co===null&&fn===null&&o!==null&&a===i?.length&&e.edges===i&&!(t&4194320)){for(var s=0;s<a;s++)o[s]=i[s].wv;o.length!==a&&(o.length=a),t&2&&Es(e,n,r)}else ec(e,t,a,n,r)}}function Es(e,t,n){var r=e.f&~se;(n||r&8388608||!e.equals(t))&&(e.v=t,e.wv=ps(!0),r=n?r|oe:r&~oe),e.f=r,mt(e)}function ec(e,t,r,i,a){var o=!(t&4194304)&&(t&32784)!=32784?!1:hn!==null&&hn===A,s=e.deps,c=s,l=rs();(Co!==null||l!==s?.length)&&(c=l===0?Co:s.slice(0,l).concat(Co??[]));var u=(!o&&fn===null?e.dv:wo)??[];if(fn===null)for(var d=0;d<r;d++)u[d]=c[d].wv;else for(d=0;d<r;d++){var f=c[d];f.f&2?u[d]??=-1:u[d]=(fn.get(f)??f).wv}if(fn!==null&&t&2){var p=e,m=fn.get(p);for(o=m!==void 0&&m.wv!==p.wv,d=0;!o&&d<r;d++)f=c[d],o=u[d]!==f.wv||!!(f.f&6144);o||tc(p,t)}u.length!==r&&(u.length=r);var h=o||rc(e),g=la()&&!!(e.f&512),_=e.edges;if(o&&_!==null){if(Co!==null){e.edges=_=_.slice();for(f of Co)n.call(_,f)||(_.push(f),g&&(f.reactions??=[]).push(e))}}else if(!h&&_===s){if(_!==null)for(d=l;d<_.length;d++)oc(e,_[d]);if(g&&Co!==null)for(f of Co)(f.reactions??=[]).push(e);e.edges=c}else{var v=new Set(c);if(h)for(var y=an;y!==null;y=y.next)for(f of y.records?.get(e)?.deps??[])v.add(f);var b=h?Array.from(v):c;for(f of _??[])v.delete(f)||oc(e,f);if(g)for(f of v)(f.reactions??=[]).push(e);e.edges=b}if(o){var x=hn;(x.records??=new Map).set(e,t&2?{deps:c,dv:u,v:i,e:a,wv:function(e,t,n,r){return e.wv}(e,x,i,a),ac:Ss}:{deps:c,dv:u,ac:Ss})}else e.deps=c,e.dv=u,t&2&&(Es(e,i,a),hn?.records?.delete(e))}function tc(e,t){var n=e.dv;if(!(n===null||n.length===0||t&67108864))for(var r,i=an;i!==null;i=i.next)i!==hn&&!i.records?.has(e)&&(r??={deps:e.deps,dv:n.slice(),v:e.v,wv:e.wv,e:(t&oe)!==0},(i.records??=new Map).set(e,r))}function nc(e,t){if(e.deps=t.deps,e.dv=e.f&2?t.dv.slice():t.dv,e.f&2){var n=e;n.v=t.v,n.wv=t.wv,n.f=(t.e?n.f|oe:n.f&~oe)&~se,mt(n)}e.ac=t.ac??null,t.ac=null}function rc(e){for(var t=an;t!==null;t=t.next)if(t.records?.has(e))return!0;return!1}function ic(e){var t=e.edges,r=e.deps;if(!(t===r||rc(e))){for(var i of t)r!==null&&n.call(r,i)||oc(e,i);e.edges=r}}function ac(e,t){var r=e.reactions??=[];n.call(r,t)||r.push(t)}function oc(e,r){let i=r.reactions;if(i!==null){var a=t.call(i,e);if(a!==-1){var o=i.length-1;o===0?i=r.reactions=null:(i[a]=i[o],i.pop())}}if(i===null&&r.f&2&&(Co===null||!n.call(Co,r))){var s=r;s.f&512&&(s.f^=512,mn?.delete(s)),s.v!==ve&&mt(s),function(e){if(e.effects!==null)for(let t of e.effects)(t.teardown||t.f&0x8000000)&&(t.teardown?.(),t.fn!==null&&(t.teardown=p),sc(t),Sa(t))}(s),sc(s)}}function sc(e){var t=e.edges;if(t!==null)for(var n=0;n<t.length;n++)oc(e,t[n])}function cc(e){var t=e.f;if(!(t&16384)){pt(e,0);var n=z;z=e;try{if(t&16777232?Ca(e):Sa(e),xa(e),e.f&16384)return;var r=Cs(e);e.teardown=typeof r==`function`?r:null,t&96||(e.wv=Eo)}finally{z=n}}}async function lc(){await Promise.resolve(),nr()}function B(e){var t=e.f,r=!!(t&2),i=!1;oo?.add(e);var a=null,o=!1;if(R!==null&&!vo&&!(z!==null&&z.f&16384)&&(xo===null||!xo.has(e))){i=r&&!(e.f&512)&&!!(R.f&512);var s=R.deps;if(R.f&2097152)e.rv<ts&&(ts!==1&&es.push(e.rv),e.rv=ns++,Co===null?(s===null||s[e.rv-ts]!==e)&&(Co=[e]):Co.push(e)),o=!0;else{a=R;var c=R.edges;c!==null&&n.call(c,e)||(R.edges=c===null?[e]:[...c,e]),ac(e,R)}}if(po){var l=fc(e);if(l!==void 0){if(l.e)throw l.v;return l.v}}var u;if(r){var d=e,f=!(t&32768)&&d.edges===null;if(i&&(d.f|=512),!(t&512)&&!f){var p=ss===0;p&&(ss=1,ls=Sn());try{fn===null?tn(d):u=nn(d)}finally{p&&fs(),i&&(rn(d),uc(d))}}else fn===null?tn(d):u=nn(d);if(u!==void 0&&o){var m=e.rv-ts,h=wo??=Array(m+1),g=h[m];g===void 0?h[m]=u.wv:g!==u.wv&&(h[m]=-1)}}else fn!==null&&(u=fn.get(e));if(a!==null&&function(e,t,r){var i=_s(e),a=i.deps;i.dv===null||a!==null&&n.call(a,t)||(i.deps=a===null?[t]:[...a,t],i.dv.push(r))}(a,e,u===void 0?e.wv:u.wv),u!==void 0&&u!==e){if(u.e)throw u.v;return u.v}if(e.f&8388608)throw e.v;return e.v}function uc(e){if(e.f|=512,e.edges!==null)for(let t of e.edges)ac(t,e),t.f&2&&!(t.f&512)&&(rn(t),uc(t))}function dc(e,t,n,r,i){for(var a=0,o=rs(),s=0;s<t;s++){var c=s<o?e[s]:Co[s-o];a=Math.max(a,pc(c))}go={v:r,wv:a,e:i,assigned:(n&se)!==0}}function fc(e){var t=e.wv>mo?void 0:cn?.reverted_values.get(e);if(!(e.f&2))return t;var n=e,r=(cn??un()).derived_cache??=new Map,i=r.get(n);if(i!==void 0)return i;var a=t??fn?.get(n),o=a===void 0?(n.f&se)!==0:a.assigned,s=a===void 0&&!o?n.dv:null,c=n.deps??[],l=o||s!==null,u=s?.length??c.length;a??={v:n.v,wv:n.wv,e:(n.f&oe)!==0,assigned:(n.f&se)!==0};for(var d=0;l&&d<u;d++){var f=pc(c[d]);l=s===null?f<=a.wv:f===s[d]}return l?i=a:(en(n),i=go,a.wv<i.wv&&!a.e&&!i.e&&n.equals.call(a,i.v)&&(i.wv=a.wv)),r.set(n,i),i}function pc(e){return(fc(e)??fn?.get(e)??e).wv}function mc(e){var t=vo;try{return vo=!0,e()}finally{vo=t}}[...`allowfullscreen.async.autofocus.autoplay.checked.controls.default.disabled.formnovalidate.indeterminate.inert.ismap.loop.multiple.muted.nomodule.novalidate.open.playsinline.readonly.required.reversed.seamless.selected.webkitdirectory.defer.disablepictureinpicture.disableremoteplayback`.split(`.`)];var hc=[`touchstart`,`touchmove`];function gc(e){return hc.includes(e)}var _c=[`textarea`,`script`,`style`,`title`],vc=Symbol(`events`),yc=Symbol(`propagation stopped at`),bc=new Set,xc=new Set;function Sc(e,t,n,r={}){var i=yt!=null;function a(...e){if(i)return uo(()=>n?.apply(this,e));var a=e[0];if(r.capture||nl.call(t,a),r.capture||a[yc]!==t)return uo(()=>n?.call(this,a))}return ea(t,e,a,r),a}function Cc(e,t,n,r={}){var i=Sc(t,e,n,r);return()=>{ta(e,t,i,r)}}function wc(e,t,n,r,i){var a={capture:r,passive:i},o=Sc(e,t,n,a);yt==null&&(t===document.body||t===window||t===document||t instanceof HTMLMediaElement)&&ua(()=>{ta(t,e,o,a)})}function V(e,t,n){(t[vc]??={})[e]=n}function H(e){for(var t=0;t<e.length;t++)bc.add(e[t]);for(var n of xc)n(e)}var Tc=new Map;function Ec(e){var t=new Set,n=n=>{for(var r=0;r<n.length;r++){var i=n[r];if(!t.has(i)){t.add(i);var a=gc(i);for(let t of[e,document]){var o=Tc.get(t);o===void 0&&(o=new Map,Tc.set(t,o));var s=o.get(i);s===void 0?(t.addEventListener(i,nl,{passive:a}),o.set(i,1)):o.set(i,s+1)}}}};return n(r(bc)),xc.add(n),()=>{for(var r of t)for(let t of[e,document]){var i=Tc.get(t),a=i.get(r);--a==0?(t.removeEventListener(r,nl),i.delete(r),i.size===0&&Tc.delete(t)):i.set(r,a)}xc.delete(n)}}var el=null,tl=!1;function nl(e){var t=this,n=e.cancelBubble;if(!(n&&e[yc]===t)){n||delete e[yc];var r=t.ownerDocument,a=e.type,o=e.composedPath?.()||[],s=o[0]||e.target;el=e,tl||(tl=!0,setTimeout(()=>{tl=!1,el=null}));var c=0,l=el===e&&e[vc];if(l){var u=o.indexOf(l);if(u!==-1&&(t===document||t===window)){e[vc]=t;return}var d=o.indexOf(t);if(d===-1)return;u<=d&&(c=u)}if((s=o[c]||e.target)!==t){i(e,`currentTarget`,{configurable:!0,get(){return s||r}});var f=R,p=z;yo(null),bo(null);try{for(var m,h=[];s!==null&&s!==t;){try{var g=s[vc]?.[a];g==null||s.disabled&&e.target!==s||g.call(s,e)}catch(e){m?h.push(e):m=e}if(e.cancelBubble){n||(e[yc]=t);break}c++,s=c<o.length?o[c]:null}if(m){for(let e of h)queueMicrotask(()=>{throw e});throw m}}finally{s=null,e[vc]=t,delete e.currentTarget,yo(f),bo(p)}}}}var rl=globalThis?.window?.trustedTypes&&globalThis.window.trustedTypes.createPolicy(`svelte-trusted-html`,{createHTML:e=>e});function il(e){var t,n=ui(`template`);return function(e,t){e.innerHTML=t}(n,(t=e.replaceAll(`<!>`,`<!---->`),rl?.createHTML(t)??t)),n.content}function al(e,t){var n=z;n.nodes===null&&(n.nodes={start:e,end:t,a:null,t:null})}function U(e,t){var n=!!(t&1),r,i=!e.startsWith(`<!>`);return()=>{if(w)return al(T,null),T;r===void 0&&(r=il(i?e:`<!>`+e),n||(r=oi(r)));var t=Ei(r,!0);return n?al(oi(t),_i(t)):al(t,t),t}}function ol(e,t,n=`svg`){var r=!e.startsWith(`<!>`),i=!!(t&1),a=`<${n}>${r?e:`<!>`+e}</${n}>`,o;return()=>{if(w)return al(T,null),T;if(!o){var e=oi(il(a));if(i)for(o=di();oi(e);)yi(o,oi(e));else o=oi(e)}var t=Ei(o,!0);return i?al(oi(t),_i(t)):al(t,t),t}}function sl(e,t){return ol(e,t,`svg`)}function cl(e=``){if(!w){var t=function(e){return document.createTextNode(e)}(e+``);return al(t,t),t}var n=T;return hi(n)===3?mi(n):(bi(n,n=ii()),Te(n)),al(n,n),n}function W(){if(w)return al(T,null),T;var e=di(),t=fi(``),n=ai();return yi(e,t),yi(e,n),al(t,n),e}function G(e,t){if(w){var n=z;n.f&32768&&n.nodes.end!==null||(n.nodes.end=T),Ee()}else e!==null&&bi(e,t)}function ll(){let e;if(w&&T&&hi(T)===8&&(e=Si(T))?.startsWith(`$`)){let t=e.substring(1);return Ee(),t}return(globalThis.__svelte??={}).uid??=1,`c${globalThis.__svelte.uid++}`}function ul(e){let t=0,n=vr(0),r;return()=>{la()&&(B(n),ga(()=>(t===0&&(r=mc(()=>e(()=>Cr(n)))),t+=1,()=>{ut(()=>{--t===0&&(r?.(),r=void 0,Cr(n))})})))}}var dl=te|ne,fl=class{parent;is_pending=!1;transform_error;#e;#t=w?T:null;#n;#r;#i;#a=null;#o=null;#s=null;#c=null;local_pending_count=0;#l=[];effect_pending=null;effect_pending_subscriber=null;constructor(e,t,n,r){this.#e=e,this.#n=t,this.#r=e=>{var t=z;t.b=this,t.f|=128,n(e)},this.parent=z.b,this.transform_error=r??this.parent?.transform_error??(e=>e),this.#i=va(()=>{if(w){let e=nt(this.#t);if(Ee(),e.startsWith(`[?`)){let t=JSON.parse(e.slice(2));this.#d(t)}else this.#u()}else this.#m()},dl),w&&(this.#e=T)}#u(){var e=w;try{this.#a=ba(()=>this.#r(this.#e))}catch(t){e&&Se(!0),this.error(t)}}#d(e){let t=this.#n.failed,{reset:n,invoke_onerror:r}=this.#f(e);ut(r),t&&(this.#s=ba(()=>{t(this.#e,()=>e,()=>n)}))}#f(e){var t=!1,n=!1;let r=()=>{this.#p()||(t?xe():(t=!0,n&&st(),this.#s!==null&&to(this.#s,()=>{this.#s=null}),this.#h(()=>{this.#m()})))};return{reset:r,invoke_onerror:()=>{if(!this.#p())try{n=!0,this.#n.onerror?.(e,r),n=!1}catch(e){oa(e,this.#i&&this.#i.parent)}}}}#p(){return(this.#i.f&(S|ee))!==0}#m(){try{this.local_pending_count=0,this.#a=ba(()=>{this.#r(this.#e)}),tr.ensure()}catch(e){this.error(e)}}defer_effect(e){this.#l.push(e)}#h(e){var t=z,n=R,r=ht;bo(this.#i),yo(this.#i),gt(this.#i.ctx);try{return tr.ensure().with_view(e)}finally{bo(t),yo(n),gt(r)}}is_ready(e){return e.is_boundary_ready(this.#a)}reveal(){if(this.is_pending=!1,this.#o&&to(this.#o,()=>{this.#o=null}),this.#c)try{bi(this.#e,this.#c),this.#c=null}finally{}}queue_effects(e){for(let t of this.#l)pt(t,y),e.push(t);this.#l.length=0}update_effect_pending(e){}error(e){throw e}},pl=!0;function ml(e){pl=e}function K(e,t){var n=t==null?``:typeof t==`object`?`${t}`:t;n!==(e[me]??=Si(e))&&(e[me]=n,function(e,t){e.nodeValue=t}(e,`${n}`))}function hl(e,t){var n=Ce;we(!1);try{return gl(e,t)}finally{we(n)}}function gl(e,{target:t,anchor:n,props:r={},events:i,context:a,intro:o=!0,transformError:s,renderer:c}){var l=void 0,u=ma(()=>{var u=n??yi(t,ai());new fl(u,{pending:()=>{}},t=>{D({});var n=ht;if(a&&(n.c=a),i&&(r.$$events=i),w&&al(t,null),pl=o,l=e(t,r)||_t(),pl=!0,w&&(z.nodes.end=T,T===null||hi(T)!==8||Si(T)!==`]`))throw be(),_e;O()},s);var d=c?null:Ec(t);return()=>{if(d?.(),u!==n){var e=vi(u);e&&function(e,t){return e.removeChild(t)}(e,u)}}});return _l.set(l,u),l}var _l=new WeakMap,vl=class{anchor;#e=new Map;#t=new Map;#n=new Map;#r=new Set;#i=!0;#a=null;#o=null;constructor(e,t=!0){this.anchor=e,this.#i=t,this.#a=yt}#s(e,t){if(this.#e.has(t)){if(e&&t.is_skipped(e))pt(e,y),this.#c(t);else try{var n=this.#e.get(t),r=this.#t.get(n);if(r)ro(r),this.#r.delete(n);else{var i=this.#n.get(n);i&&(this.#t.set(n,i.effect),this.#n.delete(n),xi(_i(i.fragment)),bi(this.anchor,i.fragment),r=i.effect,r.f&=~re,ro(r))}this.#c(t);for(let[e,t]of this.#t){if(e===n||this.#r.has(e))continue;let i=()=>{if(Array.from(this.#e.values()).includes(e)){var n=di();ao(t,n),t.f|=re,ro(t),yi(n,ai()),this.#n.set(e,{effect:t,fragment:n})}else Ta(t);this.#r.delete(e),this.#t.delete(e)};this.#i||!r?(this.#r.add(e),to(t,i,!1)):i()}}finally{}}}#c=e=>{for(let t of this.#e.keys())t!==e&&t.linked||this.#e.delete(t);let t=Array.from(this.#e.values());for(let[e,n]of this.#n)t.includes(e)||(Ta(n.effect),this.#n.delete(e))};ensure(e,t){var n=A,r=li();if(t&&!this.#t.has(e)&&!this.#n.has(e)){if(r){var i=di(),a=ai();yi(i,a);var o=ba(()=>t(a));o.f|=re,n.unskip_new_effect(o),this.#n.set(e,{effect:o,fragment:i})}else this.#t.set(e,ba(()=>t(this.anchor)))}if(this.#e.set(n,e),w&&(this.anchor=T),r){for(let[t,r]of this.#t)t===e?n.unskip_effect(r):n.skip_effect(r);for(let[t,r]of this.#n)t===e?n.unskip_effect(r.effect):n.skip_effect(r.effect);this.#o??=this.#s.bind(this,z),n.oncommit(this.#o),n.ondiscard(this.#c)}else if(this.#s(null,n),n!==null&&n.has_skipped_branches){var s=this.#t.get(e);s!==void 0&&n.unskip_effect(s)}}},yl=0,bl=1,xl=2;function Sl(e,t,n,r,i){w&&Ee();var a=vt(),o=ve,s=a?vr(o):yr(o,!1,!1),c=a?vr(o):yr(o,!1,!1);s.f|=ae,c.f|=ae;var l=new vl(e),u={},d=(e,t)=>e===u,f=e=>null;va(()=>{var a=z,o=A,p=t(),h={};u=h;let g=w&&m(p)===(Si(e)===`[!`);if(g&&(Te(tt()),Se(!1)),m(p)){var _=xt(),v=!1,y=!0;let e=t=>{if(!(a.f&16384||!d(h,o))){if(y&&w)queueMicrotask(()=>e(t));else{v=!0;var n=f(o);if(y)try{t(n===null?Sr:(e,t)=>n.capture(e,t,e.equals(t)))}catch(e){oa(e,a)}else if(n!==null){var r=A;_(n);try{t((e,t)=>n.capture(e,t,e.equals(t)))}catch(e){oa(e,a)}finally{St(!1),n.flush(),r?.linked&&r.activate()}}else{_(null),A===o&&o.deactivate(),tr.ensure();try{t(Sr)}catch(e){oa(e,a)}finally{St(!1),_n||nr()}}}}};p.then(t=>{e(e=>{e(s,t),l.ensure(bl,r&&(e=>r(e,s)))})},t=>{e(e=>{if(e(c,t),l.ensure(xl,i&&(e=>i(e,c))),!i)throw t})}),y=!1,w?l.ensure(yl,n):ut(()=>{v||e(()=>{l.ensure(yl,n)})})}else f(o)===o?o.capture(s,p,s.equals(p)):Sr(s,p),l.ensure(bl,r&&(e=>r(e,s)));g&&Se(!0)},ne)}function q(e,t,n=!1){var r;w&&(r=T,Ee());var i=new vl(e);function a(e,t){if(w){var n=nt(r);if(e!==parseInt(n.substring(1))){var a=tt();Te(a),i.anchor=a,Se(!1),i.ensure(e,t),Se(!0);return}}i.ensure(e,t)}va(()=>{var e=!1;t((t,n=0)=>{e=!0,a(n,t)}),e||a(-1,null)},n?te:0)}var Cl=Symbol(`NaN`);function wl(e,t,n){w&&Ee();var r=new vl(e),i=!vt();va(()=>{var e=t();e!==e&&(e=Cl),i&&typeof e==`object`&&e&&(e={}),r.ensure(e,n)})}function J(e){return typeof e==`object`?El(e):e??``}var Tl=/[ \t\n\r\f\v\u00a0\ufeff]+/;function El(t){var n=[],r=new Map;function i(e){var t=n.length;if(n.push(e),!Tl.test(e)){var i=r.get(e);i?i.push(t):r.set(e,[t])}}function a(){for(n.pop();n[n.length-1]===``;)n.pop()}function o(t){if(t){if(typeof t==`string`||typeof t==`number`){n.length&&i(` `);for(var s of(``+t).match(/[^ \t\n\r\f\v\u00a0\ufeff]+|[ \t\n\r\f\v\u00a0\ufeff]/g)||[])i(s)}else if(e(t))for(var c=0;c<t.length;c++)o(t[c]);else if(typeof t==`object`)for(var l in t){var u=t[l];if(u&&l)o(l);else if(u===!1)for(var d of l.split(Tl)){var f=r.get(d);if(f){r.delete(d);for(var p of f)p<n.length-2?n[p]=n[p+1]=``:(a(),a())}}}}}return o(t),n.join(``)}function eu(e,t){for(var n=0;(n=e.indexOf(t,n))>=0;){var r=n+t.length;if((n===0||Tl.test(e[n-1]))&&(r===e.length||Tl.test(e[r]))){if(r===e.length)return e.substring(0,n-1);e=e.substring(0,n)+e.substring(r+1)}else n=r}return e}function tu(e,t,n){var r=e==null?``:``+e;if(t&&(r=r?r+` `+t:t),n)for(var i of Object.keys(n))n[i]?r=r?r+` `+i:i:r.length&&(r=eu(r,i));return r===``?null:r}function nu(e,t=!1){var n=t?` !important;`:`;`,r=``;for(var i of Object.keys(e)){var a=e[i];a!=null&&a!==``&&(r+=` `+i+`: `+a+n)}return r}function ru(e){return e[0]!==`-`||e[1]!==`-`?e.toLowerCase():e}function iu(e,t){if(t){var n=``,r,i;if(Array.isArray(t)?(r=t[0],i=t[1]):r=t,e){e=String(e).trim();var a=!1,o=0,s=[];r&&s.push(...Object.keys(r).map(ru)),i&&s.push(...Object.keys(i).map(ru));var c=0,l=``,u=null;let t=e.length;for(var d=0;d<=t;d++){var f=e[d];if(a)a===f&&(a=!1);else if(f===`/`&&e[d+1]===`*`){var p=e.indexOf(`*/`,d+2);if(p===-1)break;l+=e.slice(c,d),d=p+1,c=d+1}else f===`"`||f===`'`?a=f:f===`(`?o++:f===`)`?o--:o===0&&(f===`:`&&u===null?u=ru((l+e.slice(c,d)).trim()):(f===`;`||d===t)&&(u!==null&&!s.includes(u)&&(l+=e.slice(c,d),n+=` `+l.trim()+`;`),c=d+1,l=``,u=null))}}return r&&(n+=nu(r)),i&&(n+=nu(i,!0)),(n=n.trim())===``?null:n}return e==null?null:String(e)}function au(e,t){return t}function ou(e,t,n){for(var i=[],a=t.length,o,s=0;s<a;s++){let n=t[s];to(n,()=>{if(o){if(o.pending.delete(n),o.done.add(n),o.pending.size===0){var t=e.outrogroups;cu(e,r(o.done)),t.delete(o),t.size===0&&(e.outrogroups=null)}}else i.push(n)},!1)}if(i.length===a){var c=n!==null&&e.pending.size===0;if(c){var l=n,u=vi(l);ci(u),yi(u,l),e.items.clear()}cu(e,t,!c)}else{o={pending:new Set(t),done:new Set(i)};for(let e of i)o.pending.delete(e);(e.outrogroups??=new Set).add(o)}}function su(e){var t=new Set;for(let n of e.pending.values())for(let r of n)t.add(e.items.get(r).e);return t}function cu(e,t,n=!0){for(var r=e.pending.size>0?su(e):void 0,i=0;i<t.length;i++){var a=t[i];r?.has(a)?(a.f|=re,ao(a,di()),ro(a),a!==e.effect.last&&(_u(e,a.prev,a.next),_u(e,e.effect.last,a),_u(e,a,null))):Ta(t[i],n)}}function lu(e,t){if(e.outrogroups!==null){for(let n of e.outrogroups)if(n.pending.has(t)||n.done.has(t))return!0}return!1}var uu=new WeakMap,du={};function fu(){var e=uu.get(yt??du);if(e)return e;var t=ai();return uu.set(yt??du,t),t}function Y(t,n,i,a,o,s=null){var c=t,l=new Map;if(n&4){var u=t;c=w?Te(oi(u)):yi(u,ai())}w&&Ee();var d=null,f=Tt(()=>{var t=i();return e(t)?t:t==null?[]:r(t)}),p=new Map,m=0;function h(e){if(!(v.effect.f&16384)){try{if(v.pending.delete(e),m===1)return;var t=B(f);v.fallback=d,mu(v,t,c,n,a),d!==null&&(t.length===0?d.f&268435456?(d.f^=re,gu(d,null,c)):ro(d):to(d,()=>{d=null}))}finally{}_()}}function g(e){v.pending.delete(e),v.effect.f&16384||_()}function _(){for(var e,t=v.effect.last;t!==null;){var n=t.prev;if(t.f&32&&t!==d){if(!(t.f&268435456))break;!(e??=su(v)).has(t)&&!lu(v,t)&&Ta(t)}t=n}}var v={effect:va(()=>{var e=++m===1,t=B(f),r=t.length;let u=!1;w&&nt(c)===`[!`!=(r===0)&&(c=tt(),Te(c),Se(!1),u=!0);for(var _=new Set,v=A,y=li()||!1,b=0;b<r;b+=1){w&&hi(T)===8&&Si(T)===`]`&&(c=T,u=!0,Se(!1));var x=t[b],S=a(x,b),C=e?null:l.get(S);C?(C.v&&Sr(C.v,x),C.i&&Sr(C.i,b),y&&v.unskip_effect(C.e)):(C=hu(l,e?c:fu(),x,S,b,o,n,i),e||(C.e.f|=re),y&&v.unskip_new_effect(C.e),l.set(S,C)),_.add(S)}if(r===0&&s&&!d&&(e?d=ba(()=>s(c)):(d=ba(()=>s(fu())),d.f|=re,y&&v.unskip_new_effect(d))),y&&d!==null&&(r===0?v.unskip_effect(d):v.skip_effect(d)),r>_.size&&function(e){throw Error(`https://svelte.dev/e/each_key_duplicate`)}({a:``,b:``,value:``}),w&&r>0&&Te(tt()),!e||y){if(p.set(v,_),y){if(l.size!==_.size)for(let[e,t]of l)_.has(e)||v.skip_effect(t.e);v.oncommit(h),v.ondiscard(g)}else if(h(v),v!==null&&v.has_skipped_branches){for(let e of _){var ee=l.get(e);ee!==void 0&&v.unskip_effect(ee.e)}r===0&&d!==null&&v.unskip_effect(d)}}u&&Se(!0),B(f)}),flags:n,items:l,pending:p,outrogroups:null,fallback:d};w&&(c=T)}function pu(e){for(;e!==null&&!(e.f&32);)e=e.next;return e}function mu(e,t,n,i,a){var o=!!(i&8),s=t.length,c=e.items,l=pu(e.effect.first),u,d=null,f,p=[],m=[],h,g,_,v;if(o)for(v=0;v<s;v+=1)h=t[v],g=a(h,v),(_=c.get(g).e).f&268435456||(_.nodes?.a?.measure(),(f??=new Set).add(_));for(v=0;v<s;v+=1){if(h=t[v],g=a(h,v),_=c.get(g).e,e.outrogroups!==null)for(let t of e.outrogroups)t.pending.delete(_),t.done.delete(_);if(_.f&8192&&(ro(_),o&&(_.nodes?.a?.unfix(),(f??=new Set).delete(_))),_.f&268435456){if(_.f^=re,o&&_.nodes?.a?.unfix(),_===l)gu(_,null,n),ro(_);else{var y=d?d.next:l;_===e.effect.last&&(e.effect.last=_.prev),_.prev&&(_.prev.next=_.next),_.next&&(_.next.prev=_.prev),_u(e,d,_),_u(e,_,y),gu(_,y,n),ro(_),d=_,p=[],m=[],l=pu(d.next);continue}}if(_!==l){if(u!==void 0&&u.has(_)){if(p.length<m.length){var b=m[0],x;d=b.prev;var S=p[0],C=p[p.length-1];for(x=0;x<p.length;x+=1)gu(p[x],b,n);for(x=0;x<m.length;x+=1)u.delete(m[x]);_u(e,S.prev,C.next),_u(e,d,S),_u(e,C,b),l=b,d=C,--v,p=[],m=[]}else u.delete(_),gu(_,l,n),_u(e,_.prev,_.next),_u(e,_,d===null?e.effect.first:d.next),_u(e,d,_),d=_;continue}for(p=[],m=[];l!==null&&l!==_;)(u??=new Set).add(l),m.push(l),l=pu(l.next);if(l===null)continue}_.f&268435456||p.push(_),d=_,l=pu(_.next)}if(e.outrogroups!==null){for(let t of e.outrogroups)t.pending.size===0&&(cu(e,r(t.done)),e.outrogroups?.delete(t));e.outrogroups.size===0&&(e.outrogroups=null)}if(l!==null||u!==void 0){var ee=[];if(u!==void 0)for(_ of u)_.f&8192||ee.push(_);for(;l!==null;)!(l.f&268443648)&&l!==e.fallback&&ee.push(l),l=pu(l.next);var te=ee.length;if(te>0){var ne=i&4&&s===0?n:null;if(o){for(v=0;v<te;v+=1){var ie=ee[v].nodes?.a;ie?.measure(),ie?.capture_size()}for(v=0;v<te;v+=1)ee[v].nodes?.a?.set_position();for(v=0;v<te;v+=1)ee[v].nodes?.a?.set_transform()}ou(e,ee,ne)}}o&&ut(()=>{if(f!==void 0)for(_ of f)_.nodes?.a?.apply()})}function hu(e,t,n,r,i,a,o,s){var c=o&1?o&16?vr(n):yr(n,!1,!1):null,l=o&2?vr(i):null;return{v:c,i:l,e:ba(()=>(a(t,c??n,l??i,s),()=>{e.delete(r)}))}}function gu(e,t,n){if(e.nodes)for(var r=e.nodes.start,i=e.nodes.end,a=t&&!(t.f&268435456)?t.nodes.start:n;r!==null;){var o=si(r);if(bi(a,r),r===i)return;r=o}}function _u(e,t,n){t===null?e.effect.first=n:t.next=n,n===null?e.effect.last=t:n.prev=t}function vu(e,t,...n){var r=new vl(e);va(()=>{let e=t()??null;r.ensure(e,e&&(t=>e(t,...n)))},te)}var yu=()=>performance.now(),bu={tick:e=>requestAnimationFrame(e),now:()=>yu(),tasks:new Set};function xu(){let e=bu.now();bu.tasks.forEach(t=>{t.c(e)||(bu.tasks.delete(t),t.f())}),bu.tasks.size!==0&&bu.tick(xu)}function Su(e){let t;return bu.tasks.size===0&&bu.tick(xu),{promise:new Promise(n=>{bu.tasks.add(t={c:e,f:n})}),abort(){bu.tasks.delete(t)}}}function Cu(e,t){uo(()=>{e.dispatchEvent(new CustomEvent(t))})}function wu(e){if(e===`float`)return`cssFloat`;if(e===`offset`)return`cssOffset`;if(e.startsWith(`--`))return e;let t=e.split(`-`);return t.length===1?t[0]:t[0]+t.slice(1).map(e=>e[0].toUpperCase()+e.slice(1)).join(``)}function Tu(e){let t={},n=e.split(`;`);for(let e of n){let[n,r]=e.split(`:`);if(!n||r===void 0)break;let i=wu(n.trim());t[i]=r.trim()}return t}var Eu=e=>e,ed=null;function td(e){ed=e}function nd(e,t,n){var r=(ed??z).nodes,i,a,o,s=null,c=``,l=``;r.a??={element:e,measure(){i=this.element.getBoundingClientRect()},apply(){if(o?.abort(),a=this.element.getBoundingClientRect(),i.left!==a.left||i.right!==a.right||i.top!==a.top||i.bottom!==a.bottom){let e=t()(this.element,{from:i,to:a},n?.());o=id(this.element,e,void 0,1,()=>{},()=>{o?.abort(),o=void 0})}},capture_size(){if(s=null,!this.element.getAnimations().length){var{position:e,width:t,height:n}=getComputedStyle(this.element);if(e!==`absolute`&&e!==`fixed`){var r=this.element.style;s={position:r.position,width:r.width,height:r.height,transform:r.transform},c=t,l=n}}},set_position(){if(s!==null){var e=this.element.style;e.position=`absolute`,e.width=c,e.height=l}},set_transform(){if(s!==null){var e=this.element.getBoundingClientRect();if(i.left!==e.left||i.top!==e.top){var t=this.element.style,n=`translate(${i.left-e.left}px, ${i.top-e.top}px)`;t.transform=t.transform?`${t.transform} ${n}`:n}}},unfix(){if(s){var e=this.element.style;e.position=s.position,e.width=s.width,e.height=s.height,e.transform=s.transform}}},r.a.element=e}function rd(e,t,n,r){var i=!!(e&1),a=!!(e&2),o=i&&a,s=!!(e&4),c=i&&pl,l=o?`both`:i?`in`:`out`,u,d=t.inert,f=t.style.overflow,p,m;function h(){return uo(()=>u??=n()(t,r?.()??{},{direction:l}))}var g={is_global:s,in(){c=!1,t.inert=d,i?(a||p?.abort(),p=id(t,h(),m,1,()=>{Cu(t,`introstart`)},()=>{Cu(t,`introend`),p?.abort(),p=u=void 0,t.style.overflow=f})):(m?.abort(),m?.reset?.())},out(e){a?(t.inert=!0,m=id(t,h(),p,0,()=>{Cu(t,`outrostart`)},()=>{Cu(t,`outroend`),e?.()})):(e?.(),u=void 0)},stop:()=>{p?.abort(),m?.abort()}},_=z;if((_.nodes.t??=[]).push(g),c&&!s){for(var v=_.parent;v&&v.f&65536;)for(;(v=v.parent)&&!(v.f&16););c=!v||!!(v.f&32768)}c&&ha(()=>{c&&mc(()=>g.in())})}function id(e,t,n,r,i,a){var o=r===1,s=!1;if(f(t)){var c;return ut(()=>{s||(c=id(e,t({direction:o?`in`:`out`}),n,r,i,a))}),{abort:()=>{s=!0,c?.abort()},deactivate:()=>c?.deactivate(),reset:()=>c?.reset(),t:()=>c?.t()??1-r}}n?.deactivate();let{delay:l=0,duration:u=0,css:d,tick:m,easing:h=Eu}=t??{};var g,_=()=>1-r;function v(){_=()=>r,m?.(r,1-r),a()}function y(){i();var t=n?.t()??1-r;n?.abort();var a=r-t,s=u*Math.abs(a);if(s){var c=[],l=!1;if(d)for(var f=Math.ceil(s/(1e3/60)),p=0;p<=f;p+=1){var y=t+a*h(p/f),b=Tu(d(y,1-y));c.push(b),l||=b.overflow===`hidden`}l&&(e.style.overflow=`hidden`),_=()=>{var e=g.currentTime;return t+a*h(e/s)},m&&Su(()=>{if(g.playState!==`running`)return!1;var e=_();return m(e,1-e),!0}),g=e.animate(c,{duration:s,fill:`forwards`}),g.onfinish=v}else{if(d&&!o){var x=Tu(d(r,1-r));g=e.animate([x,x],{duration:0,fill:`forwards`})}v()}}return!u&&!l?y():ut(()=>{if(!s){var t=[];if(o&&n===void 0&&(m&&m(0,1),d)){var r=Tu(d(0,1));t.push(r,r)}g=e.animate(t,{duration:l,fill:`forwards`}),g.onfinish=()=>{g.cancel(),y()}}}),{abort:()=>{s=!0,g&&(g.cancel(),g.effect=null,g.onfinish=p)},deactivate:()=>{a=p},reset:()=>{r===0&&m?.(1,0)},t:()=>_()}}function ad(e,t,n,r,i,a){let o=w;w&&Ee();var s=null;w&&hi(T)===1&&(s=T,Ee());var c=w?T:e,l=z,u=new vl(c,!1);va(()=>{let e=t()||null;var a=i?i():n||e===`svg`?ye:void 0;if(e===null)u.ensure(null,null),ml(!0);else return u.ensure(e,t=>{if(e){var n=w;if(s=w?s:ui(e,a),al(s,s),r){var i=null;w&&function(e){return _c.includes(e)}(e)&&yi(s,i=fi(``));var o=w?oi(s):yi(s,ai());w&&(o===null?Se(!1):Te(o)),td(l),r(s,o),i&&xi(i),td(null)}z.nodes.end=s,n||bi(t,s)}w&&Te(t)}),ml(!0),()=>{e&&ml(!1)}},te),ua(()=>{ml(!0)}),o&&(Se(!0),Te(c))}function od(e,t){let n=null,r=w;var i;if(w){n=T;for(var a=oi(document.head);a!==null&&(hi(a)!==8||Si(a)!==e);)a=si(a);if(a===null)Se(!1);else{var o=si(a);xi(a),Te(o)}}w||(i=yi(document.head,ai()));try{va(()=>{var e=ba(()=>{ua(()=>{var t=e?.nodes;t?.end&&vi(t.start)&&Ea(t.start,t.end)}),t(i)});w||(e.nodes===null?e.nodes={start:i,end:i,a:null,t:null}:e.nodes.end=i)})}finally{r&&(Se(!0),Te(n))}}function sd(e,t){var n=void 0,r;ya(()=>{n!==(n=t())&&(r&&=(Ta(r),null),n&&(r=ba(()=>{ha(()=>n(e))})))})}function X(e,t,n,r,i,a){var o=e[fe];if(w||o!==n||o===void 0){var s=tu(n,r,a);w&&s===Ci(e,`class`)||(s==null?wi(e,`class`):t?e.className=s:pi(e,`class`,s)),e[fe]=n}else if(a&&i!==a)for(var c in a){var l=!!a[c];(i==null||l!==!!i[c])&&ia(e,c,l)}return a}function cd(e,t={},n,r){for(var i in n){var a=n[i];t[i]!==a&&(n[i]==null?ra(e,i):na(e,i,a,r))}}function ld(e,t,n,r){var i=e[pe];if(w||i!==t){var a=iu(t,r);w&&a===Ci(e,`style`)||(a==null?wi(e,`style`):function(e,t){e.style.cssText=t}(e,a)),e[pe]=t}else r&&(Array.isArray(r)?(cd(e,n?.[0],r[0]),cd(e,n?.[1],r[1],`important`)):cd(e,n,r));return r}var ud=Symbol(`is custom element`),dd=Symbol(`is html`),fd=ge?`link`:`LINK`;function pd(e){if(w){var t=!1,n=()=>{if(!t){if(t=!0,Ti(e,`value`)){var n=e.value;Z(e,`value`,null),e.value=n}if(Ti(e,`checked`)){var r=e.checked;Z(e,`checked`,null),e.checked=r}}};e[he]=n,ut(n),lo()}}function md(e,t){var n=gd(e);n.value===(n.value=t??void 0)||yt==null&&typeof t==`string`&&e.value===t||function(e,t){e.value=t??``}(e,t)}function hd(e,t){var n=gd(e);n.checked!==(n.checked=t??void 0)&&function(e,t){e.checked=t}(e,t)}function Z(e,t,n,r){var i=gd(e);if(!(w&&(i[t]=Ci(e,t),t===`src`||t===`srcset`||t===`href`&&gi(e)===fd))){var a=i[t];a!==(i[t]=n)&&(n==null?wi(e,t):typeof n!=`string`&&vd(e).has(t)?e[t]=n:(!w||typeof n!=`number`&&typeof n!=`boolean`||a!==String(n))&&pi(e,t,n))}}function gd(e){return e[de]??={[ud]:gi(e).includes(`-`),[dd]:yt==null&&e.namespaceURI===`http://www.w3.org/1999/xhtml`}}var _d=new Map;function vd(e){var t=Ci(e,`is`),n=t||gi(e),r=_d.get(n);if(r)return r;r=new Set,customElements&&(t||n.includes(`-`))&&!customElements.get(t||n.toLowerCase())||_d.set(n,r);for(var i,a=e,s=Element.prototype;s!==a;){for(var c in i=o(a))i[c].set&&c!==`innerHTML`&&c!==`textContent`&&c!==`innerText`&&r.add(c);a=l(a)}return r}function yd(e,t,n=t){var r=new WeakSet;fo(e,`input`,async i=>{var a=i?e.defaultValue:e.value;if(a=bd(e)?xd(a):a,n(a),A!==null&&r.add(A),await lc(),a!==(a=t())){var o=e.selectionStart,s=e.selectionEnd,c=e.value.length;if(e.value=a??``,s!==null){var l=e.value.length;o===s&&s===c&&l>c?(e.selectionStart=l,e.selectionEnd=l):(e.selectionStart=o,e.selectionEnd=Math.min(s,l))}}}),(w&&e.defaultValue!==e.value||mc(t)==null&&e.value)&&(n(bd(e)?xd(e.value):e.value),A!==null&&r.add(A)),ga(()=>{var n=t();e===document.activeElement&&r.has(hn)||bd(e)&&n===xd(e.value)||(e.type!==`date`||n||e.value)&&n!==e.value&&(e.value=n??``)})}function bd(e){var t=e.type;return t===`number`||t===`range`}function xd(e){return e===``?null:+e}function Sd(e,t){return e===t||e?.[ce]===t}function Cd(e=_t(),t,n,r){var i=ht.r,a=z;return ha(()=>{var o,s;return ga(()=>{o=s,s=r?.()||[],mc(()=>{Sd(n(...s),e)||(t(e,...s),o&&Sd(n(...o),e)&&t(null,...o))})}),()=>{let r=a;for(;r!==i&&r.parent!==null&&r.parent.f&33554432;)r=r.parent;let o=()=>{s&&Sd(n(...s),e)&&t(null,...s)},c=r.teardown;r.teardown=()=>{o(),c?.()}}}),e}var wd=!1;function Td(e){var t=wd;try{return wd=!1,[e(),wd]}finally{wd=t}}var Ed={get(e,t){let n=e.props.length;for(;n--;){let r=e.props[n];if(f(r)&&(r=r()),typeof r==`object`&&r&&t in r)return r[t]}},set(e,t,n){let r=e.props.length;for(;r--;){let i=e.props[r];f(i)&&(i=i());let o=a(i,t);if(o&&o.set)return o.set(n),!0}return!1},getOwnPropertyDescriptor(e,t){let n=e.props.length;for(;n--;){let r=e.props[n];if(f(r)&&(r=r()),typeof r==`object`&&r&&t in r){let e=a(r,t);return e&&!e.configurable&&(e.configurable=!0),e}}},has(e,t){if(t===ce||t===ue)return!1;for(let n of e.props)if(f(n)&&(n=n()),n!=null&&t in n)return!0;return!1},ownKeys(e){let t=[];for(let n of e.props)if(f(n)&&(n=n()),n){for(let e in n)t.includes(e)||t.push(e);for(let e of Object.getOwnPropertySymbols(n))t.includes(e)||t.push(e)}return t}};function ef(...e){return new Proxy({props:e},Ed)}function tf(e,t,n,r){var i=!!(n&8),o=!!(n&16),s=r,c=!0,l=void 0,u=()=>o?(l??=wt(r),B(l)):(c&&(c=!1,s=o?mc(r):r),s);let d;if(i){var f=ce in e||ue in e;d=a(e,t)?.set??(f&&t in e?n=>e[t]=n:void 0)}var p,m=!1;i?[p,m]=Td(()=>e[t]):p=e[t],p===void 0&&r!==void 0&&(p=u(),d&&(function(e){throw Error(`https://svelte.dev/e/props_invalid_value`)}({key:t}),d(p)));var h=()=>{var n=e[t];return n===void 0?u():(c=!0,n)};if(!(n&4))return h;if(d){var g=e.$$legacy;return(function(e,t){return arguments.length>0?((!t||g||m)&&d(t?h():e),e):h()})}var _=(n&1?wt:Tt)(h);i&&B(_);var v=z;return(function(e,t){if(arguments.length>0){let n=t?B(_):i?Er(e):e;return M(_,n),s!==void 0&&(s=n),e}return v.f&16384?_.v:B(_)})}function nf(e){ht===null&&function(e){throw Error(`https://svelte.dev/e/lifecycle_outside_component`)}({name:`onMount`}),da(()=>{let t=mc(e);if(typeof t==`function`)return t})}(function(){if(ei===void 0){ei=window,ti=document;var e=Element.prototype,t=Node.prototype,n=Text.prototype;ni=a(t,`firstChild`).get,ri=a(t,`nextSibling`).get,u(e)&&(e[fe]=void 0,e[de]=null,e[pe]=void 0,e.__e=void 0),u(n)&&(n[me]=void 0)}})(),typeof window<`u`&&((globalThis.__svelte??={}).v??=new Set).add(`5`);var rf=class{#e;#t;constructor(e,t){this.#e=e,this.#t=ul(t)}get current(){return this.#t(),this.#e()}},af=/\(.+\)/,of=new Set([`all`,`print`,`screen`,`and`,`or`,`not`,`only`]),sf=class extends rf{constructor(e,t){let n=af.test(e)||e.split(/[\s,]+/).some(e=>of.has(e.trim()))?e:`(${e})`,r=typeof window<`u`?window.matchMedia(n):null;super(()=>r===null?t??!1:r.matches,e=>{if(r!==null)return Cc(r,`change`,e)})}};function cf(e){let t=e-1;return t*t*t+1}var lf=new sf(`(prefers-reduced-motion: reduce)`),uf=`alkort.`,df=1,ff=new Map;function pf(e){try{return{...JSON.parse(ff.get(e)??localStorage.getItem(uf+e)??`{}`)}}catch{return{}}}function mf(e,t){let n=JSON.stringify({format:df,...pf(e),...t});try{localStorage.setItem(uf+e,n),ff.delete(e)}catch{ff.set(e,n)}}function hf(){try{return Object.keys(localStorage).filter(e=>e.startsWith(uf)).map(e=>e.slice(7))}catch{return[]}}var gf=[`en`,`is`],_f=[`auto`,`light`,`dark`],vf={tap:1.2,slow:1.7,normal:1,fast:.5,instant:0},Q=Er({language:navigator.language.startsWith(`is`)?`is`:`en`,theme:`auto`,speed:`normal`,fourColours:!1,sound:!1,chatMuted:!1,name:``,level:`regular`,rules:{alkort:{game:`alkort`,rules:{}},treikort:{game:`treikort`,rules:{}}},...pf(`settings`)});function yf(e){Object.assign(Q,e),mf(`settings`,e)}addEventListener(`storage`,()=>Object.assign(Q,pf(`settings`)));var bf=e=>lf.current?0:e*vf[Q.speed],xf={C:`M50 2a23 23 0 0 0-19 36A23 23 0 1 0 45 71C44 84 40 92 32 98h36c-8-6-12-14-13-27a23 23 0 1 0 14-33A23 23 0 0 0 50 2z`,D:`M50 0Q68 28 92 50Q68 72 50 100Q32 72 8 50Q32 28 50 0z`,H:`M50 96C40 78 3 58 3 31 3 15 14 6 27 6c11 0 20 7 23 18C53 13 62 6 73 6c13 0 24 9 24 25 0 27-37 47-47 65z`,S:`M50 0C40 20 5 38 5 61c0 13 9 21 21 21 8 0 15-4 19-10C44 84 40 92 32 98h36c-8-6-12-14-13-26 4 6 11 10 19 10 12 0 21-8 21-21C95 38 60 20 50 0z`},Sf=e=>xf[e.charAt(1)]??``,Cf=[1,-1].flatMap(e=>[1,-1].map(t=>[e,t])).map(([e,t])=>{let n=[[1.5,4],[1.5,29],[22,50],[22,24.5]],r=n.map(([n,r])=>`${n*e} ${r*t}`),i=n.map(([n,r])=>`${r*e} ${n*t}`);return`M${r.join(` `)}zM${i.join(` `)}z`}).join(``);function wf({ladder:e},t){let n=e.find(({cards:e})=>e.includes(t));return n?.tier===`top`||n?.tier===`seven`?n.tier:n?.tier===`ranked`&&(e.some(({tier:e})=>e===`rubbish`)||n===e.find(({tier:e})=>e===`ranked`))?`high`:null}function Tf(e,t,n){let r=wf(e,t);return r===`seven`&&n>0?null:r}var Ef=`table.`,ep=e=>pf(Ef+e).token??null;function tp(e,t){mf(Ef+e,{...t,updated:Date.now()})}var np=e=>function(e){!ff.delete(e)&&hf().includes(e)&&localStorage.removeItem(uf+e)}(Ef+e);function rp(){return hf().filter(e=>e.startsWith(Ef)).map(e=>({token:``,updated:0,...pf(e),id:e.slice(6)})).filter(e=>e.token).sort((e,t)=>t.updated-e.updated)}var ip=class{constructor(e){this.value=e}valueOf(){return this.value}},ap=class extends ip{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},op=class extends ip{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},sp=class e extends ip{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof ip)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof ip&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},cp=100,lp=`⁨`,up=`⁩`;function dp(e,t,n){return n===t||n instanceof op&&t instanceof op&&n.value===t.value||t instanceof op&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function fp(e,t,n){return t[n]?xp(e,t[n].value):(e.reportError(RangeError(`No default`)),new ap)}function pp(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=mp(e,i.value):n.push(mp(e,i));return{positional:n,named:r}}function mp(e,t){switch(t.type){case`str`:return t.value;case`num`:return new op(t.value,{minimumFractionDigits:t.precision});case`var`:return hp(e,t);case`mesg`:return gp(e,t);case`term`:return _p(e,t);case`func`:return vp(e,t);case`select`:return yp(e,t);default:return new ap}}function hp(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ap(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new ap(`$${t}`);if(n instanceof ip)return n;switch(typeof n){case`string`:return n;case`number`:return new op(n);case`object`:if(sp.supportsValue(n))return new sp(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ap(`$${t}`)}}function gp(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new ap(t);if(n){let i=r.attributes[n];return i?xp(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new ap(`${t}.${n}`))}return r.value?xp(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new ap(t))}function _p(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new ap(i);if(n){let t=a.attributes[n];if(t){e.params=pp(e,r).named;let n=xp(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new ap(`${i}.${n}`)}e.params=pp(e,r).named;let o=xp(e,a.value);return e.params=null,o}function vp(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new ap(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new ap(`${t}()`);try{let t=pp(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new ap(`${t}()`)}}function yp(e,{selector:t,variants:n,star:r}){let i=mp(e,t);if(i instanceof ap)return fp(e,n,r);for(let t of n)if(dp(e,i,mp(e,t.key)))return xp(e,t.value);return fp(e,n,r)}function bp(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new ap;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>cp)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${cp}`);r&&n.push(lp),n.push(mp(e,i).toString(e)),r&&n.push(up)}return e.dirty.delete(t),n.join(``)}function xp(e,t){return typeof t==`string`?e.bundle._transform(t):bp(e,t)}var Sp=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function Cp(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var wp=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function Tp(e,t){let n=e[0];if(n instanceof ap)return new ap(`NUMBER(${n.valueOf()})`);if(n instanceof op)return new op(n.valueOf(),{...n.opts,...Cp(t,wp)});if(n instanceof sp)return new op(n.toNumber(),{...Cp(t,wp)});throw TypeError(`Invalid argument to NUMBER`)}var Ep=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function em(e,t){let n=e[0];if(n instanceof ap)return new ap(`DATETIME(${n.valueOf()})`);if(n instanceof sp||n instanceof op)return new sp(n,Cp(t,Ep));throw TypeError(`Invalid argument to DATETIME`)}var tm=new Map;function nm(e){let t=Array.isArray(e)?e.join(` `):e,n=tm.get(t);return n===void 0&&(n=new Map,tm.set(t,n)),n}var rm=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Tp,DATETIME:em,...t},this._useIsolating=n,this._transform=r,this._intls=nm(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new Sp(this,n,t);try{return bp(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new ap().toString(r);throw e}}},im=/^(-?[a-zA-Z][\w-]*) *= */gm,am=/\.([a-zA-Z][\w-]*) *= */y,om=/\*?\[/y,sm=/(-?[0-9]+(?:\.([0-9]+))?)/y,cm=/([a-zA-Z][\w-]*)/y,lm=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,um=/^[A-Z][A-Z0-9_-]*$/,dm=/([^{}\n\r]+)/y,fm=/([^\\"\n\r]*)/y,pm=/\\([\\"])/y,mm=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,hm=/^\n+/,gm=/ +$/,_m=/ *\r?\n/g,vm=/( *)$/,ym=/{\s*/y,bm=/\s*}/y,xm=/\[\s*/y,Sm=/\s*] */y,Cm=/\s*\(\s*/y,wm=/\s*->\s*/y,Tm=/\s*:\s*/y,Em=/\s*,?\s*/y,eh=/\s+/y,th=class{constructor(e){this.body=[],im.lastIndex=0;let t=0;for(;;){let n=im.exec(e);if(n===null)break;t=im.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(am);){let t=o(am),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(dm)&&(r=o(dm)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,hm),u([i],i.length)):r?S(r,gm):null}function u(r=[],i){for(;;){if(n(dm)){r.push(o(dm));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,gm));let c=[];for(let e of r)e instanceof nh&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ym,SyntaxError);let e=f();if(i(bm))return e;if(i(wm)){let t=h();return i(bm,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(lm)){let[,e,t,n=null]=a(lm);if(e===`$`)return{type:`var`,name:t};if(i(Cm)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(um.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(Em)}}function m(){let e=f();return e.type===`mesg`&&i(Tm)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(om);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(xm,SyntaxError);let e;return e=n(sm)?v():{type:`str`,value:o(cm)},i(Sm,SyntaxError),e}function _(){if(n(sm))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(sm),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(fm),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(pm))return o(pm);if(n(mm)){let[,e,t]=a(mm),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(eh),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new nh(e.replace(_m,`
`),vm.exec(e)[1].length)}}},nh=class{constructor(e,t){this.value=e,this.length=t}},rh=Object.assign({"./en/board.ftl":`## A message about a player has a \`.you\` form for when that player is the reader.

you = You
we = We
they = They
seat-N = North
seat-E = East
seat-S = South
seat-W = West
bird-N = Plover
bird-E = Raven
bird-S = Puffin
bird-W = Tern
role-partner = partner
role-dealer = dealer
role-pope = Pope
role-host = host
role-away = away
role-stand-in = bot stands in

cloth = The table
your-cards = Your cards
last-trick = Last trick
showed = showed
stock = Stock: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, winning
tricks =
    { $tricks ->
        [one] { $tricks } trick
       *[other] { $tricks } tricks
    }
toward-pope = { $tricks } of the 13 tricks that make a Pope

lot-title = Who deals?
lot = The lot falls on { $name }, who deals first.
    .you = The lot falls on you: you deal first.
deals = Hand { $hand }. { $name } deals.
    .you = Hand { $hand }. You deal.
shows = { $name } shows { CARD($card) }.
    .you = You show { CARD($card) }.
shown-leads = Everyone shows their highest card. { $name } shows the best, and leads.
    .you = Everyone shows their highest card. Yours is the best, so you lead.
shown-to-partner = Partners show each other their highest card.
plays = { $name } plays { CARD($card) }.
    .you = You play { CARD($card) }.
takes-trick = { $name } takes the trick.
    .you = You take the trick.
draws = Everyone draws a card from the stock.
    .you = Everyone draws from the stock. You draw { CARD($card) }.
weak = { $name } has a weak hand, and may take the stock.
    .you = You have nothing as high as a six, so you may take the stock.
exchange-title = { $name } takes the stock
    .you = You take the stock
exchange = { $name } shows this hand, keeps one card of it and takes eight new ones.
    .you = You show this hand, keep one card of it and take eight new ones.
pass-stock = { $name } leaves the stock alone.
    .you = You leave the stock alone.
pass-tribute = { $name }, the Pope, asks for no tribute.
    .you = You ask for no tribute.
give-highest = Tribute: { $name } hands the Pope their highest card.
    .you = Tribute: you must hand the Pope your highest card, { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-seven = Tribute: { $name } hands the Pope a seven.
    .you = Tribute: you must hand the Pope your { CARD($card) }.
    .to-you = Tribute: { $name } hands you { CARD($card) }.
give-back = The Pope gives { $to } a card in return.
    .you = You give { $to } { CARD($card) } in return.
    .to-you = The Pope gives you { CARD($card) } in return.
no-seven = { $name } is asked for a seven, and has none.
    .you = The Pope asks you for a seven, and you have none.

prompt-lead = { $name } to lead.
    .you = Your lead.
prompt-follow = { $name } to play.
    .you = Your turn.
winning = { $name } is winning with { CARD($card) }.
    .you = You are winning with { CARD($card) }.
partner-winning = Your partner is winning with { CARD($card) }.
prompt-stock = { $name } may take the stock.
    .you = Your hand is weak. Pick one card to keep, and get eight new ones.
prompt-tribute = { $name }, the Pope, is choosing the tribute.
    .you = You are Pope. Take one player’s highest card; the other owes you a seven.
prompt-give = The Pope is choosing a card for { $to }.
    .you = Choose a card to give { $to } in return.
not-your-turn = It is not your turn yet.
move-play = Play { CARD($card) }
move-keep = Keep { CARD($card) }
move-give = Give { CARD($card) }
move-take = Take from { $name }
move-pass = Pass
    .stock = Keep my hand
    .tribute = No tribute
`,"./en/cards.ftl":`card-name =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
        [T] 10
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
rank-letter =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
face-down = a card face down
mark-top = a top card
mark-high = a strong card
mark-seven = unbeatable when led

ladder = Ranking
ladder-top = Top cards
    .note = Each beats everything after it.
ladder-high = Strong cards
    .note = Of equal cards, the first played wins.
ladder-low = Low cards
    .note = They beat only those after them, and a seven that is not led.
ladder-rubbish = Rubbish
    .note =
        { $game ->
            [alkort] All the rest, in the usual order from king down to two.
           *[other] All the rest. It wins only when led, except that a two takes a king, and a two or a three takes a queen.
        }
ladder-seven = Sevens
    .note =
        Led, a seven cannot be beaten. Otherwise { $game ->
            [alkort] it is rubbish.
           *[other] it beats nothing.
        }
ladder-gone = gone
ladder-key = Struck out: played. Underlined: yours.

reason-led-seven = A led seven cannot be beaten.
reason-higher = { CARD($card) } ranks above { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } and { CARD($over) } are equal, so the earlier wins.
reason-seven-not-led = A seven that is not led beats nothing.
reason-rubbish-takes = Even in rubbish, { CARD($card) } takes { CARD($over) }.
reason-rubbish-stands = { CARD($card) } was led, and that rubbish cannot beat it.
`,"./en/coaching.ftl":`hint = Hint
hint-only-move = It is your only move.
hint-keep-seven = A seven wins a trick if you get to lead it.
hint-take-stock = Nothing in your hand is as high as a six, so take eight new cards.
hint-take-tribute = You get { $from }’s highest card, and choose what to give back.
hint-give-weakest = It is your weakest card, sevens apart.
hint-lead-seven = A led seven cannot be beaten, and you keep the lead.
hint-sure-trick = No opponent can beat it in this trick.
hint-cheapest-sure-trick = It is your lowest card that is sure of this trick.
hint-win-to-lead-seven = No opponent can beat it, and you can lead a seven next.
hint-lead-to-partner = Your partner holds { CARD($card) }, which no opponent can beat.
hint-lead-low = Lead low, and keep better cards for when you play after the others.
hint-lead-to-force = To take the trick, an opponent must spend a better card.
hint-partner-safe = Your partner’s { CARD($card) } can no longer be beaten.
hint-partner-winning = Your partner’s { CARD($card) } is winning so far.
hint-cover-partner = Your partner’s { CARD($card) } could still be beaten, and yours is harder to beat.
hint-seven-led = Nothing beats the led { CARD($card) }.
hint-cannot-beat = You hold nothing that beats { CARD($card) }.
hint-leave-to-partner = Your partner has yet to play to this trick.
hint-save-card = Beating { CARD($over) } would cost you { CARD($card) } or better.
hint-take-over = It beats { CARD($over) }, and an opponent must spend a better card to take the trick.
hint-best-on-average = It did best over the deals that fit what you have seen.

review-of = Review of hand { $hand }
summary = Review
judging = Judging each choice by what could be known…
mistakes =
    { $count ->
        [0] No clear mistakes, judged by what could be known at each moment.
        [one] One clear mistake, judged by what could be known at that moment.
       *[other] { $count } clear mistakes, judged by what could be known at each moment. The costliest come first.
    }
at-trick = Trick { $trick }.
a-card = { CARD($card) }
a-pass = pass
a-take = tribute from { $name }
judged-best = Chosen: { $played }. Nothing was better.
judged-close = Chosen: { $played }. About as good as { $best }.
judged-mistake = Chosen: { $played }. It cost { $cost }. Better: { $best }.
cost-chance = { $loss } percentage points of the chance to win
cost-points = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } points on average
cost-tricks = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } tricks on average
open-hands =
    In hindsight, with all cards open: { CARD($card) } is sure of { $most ->
        [one] { $most } trick
       *[other] { $most } tricks
    } in all, { CARD($played) } of only { $fewer }.
    .points = In hindsight, with all cards open: { CARD($card) } is sure of { $most } in points, { CARD($played) } of only { $fewer }.
    .agrees = In hindsight, with all cards open, no card does better.
graph-chance = Chance of winning the hand
graph-points = Expected points, less the other side’s
graph-tricks = Expected tricks
graph-note = The deal was worth { $start }. A straight drop at a dot is the card chosen; the slopes are luck and the others’ play.
show-me = Show me
try-from-here = Try again from here
step-through = Step through
step-back = Back
step-on = Next
all-cards = All cards
own-cards = Own cards
whose-play = Whose play
share = Share
    .note = The link holds the finished hands and the players’ names. It leads to neither a seat nor the chat.
    .link = Link to this match
import = Open a record
    .note = Replay and review a match from its record: a TOML file of up to 1 MiB.
    .file = Choose a file
    .paste = Or paste the record
    .open = Open
error-broken-link = This link is not whole. Ask for it again.
error-hints-off = The host has not allowed hints at this table.
error-too-many-hints = The limit is { $limit } hints a minute. Wait a moment.
error-too-many-reviews = Too many reviews are being asked for. Wait a moment.
`,"./en/errors.ftl":`fault-at-move = Hand { $hand }, move { $move }: { $cause }
fault-at-hand = Hand { $hand }: { $cause }
error-unexpected = Something went wrong: { $detail }
error-offline = The server does not answer. Check your connection and try again.

## The server's refusals

error-malformed = The server could not read the request.
error-bad-token = This device does not have that seat, or no longer has it.
error-not-host = Only the host can do that.
error-not-found = There is nothing at that address.
error-unknown-table = There is no such table. It may have been deleted.
error-unknown-hand = There is no such finished hand.
error-method-not-allowed = The server does not take that kind of request.
error-timeout = The request took too long.
error-stale-version = The game has moved on since. Look at the table and try again.
error-seat-taken = Someone has just taken that seat.
error-table-full = Every seat is taken.
error-already-started = The match has already started.
error-not-started = The match has not started yet.
error-match-not-over = The match is not over yet.
error-practice-table = A practice table has room for one person only.
error-not-away = That player is still here.
error-body-too-large = That is too large: the limit is { $limit } bytes.
error-out-of-turn = It is not your turn.
error-bad-seats = Those seats do not fit this game.
error-unknown-level = There is no bot of that level.
error-unknown-position = The record has no such position.
error-cannot-remove-host = The host cannot be removed.
error-cannot-take-back = Moves can be taken back only when you play alone with bots.
error-nothing-to-take-back = You have made no move in this hand.
error-name-too-long = A name can have at most { $limit } letters.
error-chat-too-long = A message can have at most { $limit } letters.
error-chat-empty = The message is empty.
error-control-character = That text holds an invisible control character. Type it again.
error-too-many-changes = This table has reached its limit of { $limit } changes. Start a new one.
error-too-many-requests = Too many requests from your network. Wait a moment.
error-too-many-tables = Too many new tables from your network. Wait a minute.
error-too-much-chat = The limit is { $limit } messages a minute.
error-too-many-connections = Too many connections are open. Close some tabs.
error-too-slow = The connection was too slow.
error-internal = The server failed. Its log says why.
error-database-unavailable = The server cannot save just now, so nothing was changed. Try again.
error-shutting-down = The server is restarting. Try again in a moment.

## Illegal moves

error-not-held = { $seat } does not hold { CARD($card) }.
error-opening-seven = { $seat } cannot lead { CARD($card) } before winning a trick.
    .you = You cannot lead a seven until you have won a trick.
error-must-play = { $seat } must play a card now.
error-must-choose-stock = { $seat } has a weak hand, and must first take the stock or pass.
error-must-choose-tribute = { $seat } is Pope, and must first take the tribute or pass.
error-must-give = { $seat } must give { $to } a card in return.
error-tribute-from-self = The Pope must take the tribute from another player.
error-no-such-seat = Nobody sits { $seat } in this game.
error-stock-unknown = { $seat } takes the stock, but the hand does not list one.
error-no-hand-in-play = No hand is in play.
error-hand-over = The hand is already over.

## Faults in a record

error-not-a-card = “{ $text }” is not a card: write a rank and a suit, such as KD.
error-not-a-move = “{ $text }” is not a move: write a card such as KD, or pass, keep:CARD, take:SEAT or give:CARD.
error-not-a-seat = “{ $text }” is not a seat: write N, E, S or W.
error-not-a-game = “{ $text }” is not a game: choose alkort, treikort, alkort-traditional, alkort-two or treikort-traditional.
error-not-in-pack = { CARD($card) } is not in the pack of { $game }.
error-dealt-twice = { CARD($card) } is dealt twice.
error-hand-size = { $seat } has { $count } cards instead of { $expected }.
error-missing-from-hand = { CARD($card) } is missing from the deal, and { $seat } has only { $count } cards.
error-stock-size = The stock has { $count } cards instead of { $expected }.
error-missing-from-stock = { CARD($card) } is missing from the deal, and the stock has only { $count } cards.
error-wrong-dealer = The dealer must be { $expected }, not { $dealer }.
error-wrong-game = The deal is for { $game }, which is not this match’s game.
error-hand-unfinished = The hand before is not finished.
error-match-over = The match has already ended.
error-unknown-rule = { $game } has no house rule “{ $key }”: it has { $allowed }.
error-unknown-rule-value = The house rule { $key } cannot be “{ $value }”: choose one of { $allowed }.
error-rule-out-of-range = The house rule { $key } cannot be “{ $value }”: choose a whole number from 1 to { $most }.
error-too-large = The file is larger than the limit of { $mebibytes } MiB.
error-not-text = The file is not UTF-8 text: save it again as UTF-8.
error-syntax = Line { $line } is not valid TOML: { $detail }
error-curly-quotes = Line { $line } has curly quotes: type straight ones (").
error-newer-format = Format { $format } is newer than this server, which reads format { $known }.
error-unknown-key = Unknown key “{ $key }”: the keys here are { $allowed }.
error-missing-key = “{ $key }” is missing.
error-seat-twice = { $seat } is given twice.
error-wrong-form = “{ $key }” has the wrong form: write it as in { $example }
`,"./en/lessons.ftl":`learn = Learn in 5 minutes
get-better = Learn and practise
back = Back
done = done
try-again = Try again
lessons = Lessons
    .note = Each lesson is one card to play. A wrong one costs nothing.
    .start = Start
    .again = Once more
    .next = Next lesson
    .play = Play a real game
    .place = Lesson { $number } of { $count }
course-alkort = Alkort
course-treikort = Treikort
course-traditional = Extra: traditional Alkort

lesson-suits = Everyone plays one card, and the best takes the trick. You never have to follow suit, and nothing is trumps. Take this trick.
    .title = Suits mean nothing
    .right = Well played: you may always play any suit.
    .wrong = Being a heart does not help. Look for a higher card.
lesson-top-cards = Six special cards rank above the aces. They are golden, and stand first in your hand. Beat that ace.
    .title = The top cards
    .right = Yes, a two beats an ace! “Ranking” shows all six.
    .wrong = Only a golden card beats an ace.
lesson-equal-cards = To take a trick you must beat the winning card. Matching it is not enough. Take this trick.
    .title = Equal cards
    .right = Right: your own ace would only have equalled it.
    .wrong = You need a card that ranks above an ace.
lesson-led-seven = You won the last trick, so you lead. A seven is weak, unless it is the first card of a trick. Make sure of this one.
    .title = The led seven
    .right = Win a trick, then lead your sevens. But you may not open a hand with one.
    .wrong = One of your cards cannot be beaten when it is led.
lesson-partner = Your partner sits opposite, and your tricks count together: six win the hand. Together you have four, and need both that are left.
    .title = Partner’s trick
    .right = Good: the trick was yours already, and your top card will take the last.
    .wrong = Your partner was winning anyway, and now you have nothing for the last trick.
lesson-showing-drawing = A hand begins with everyone showing their highest card, and the best leads. Lead a card that nobody can beat.
    .title = Showing and drawing
    .right = That happens after the first two tricks only. You know the game!
    .wrong = But the trick was lost. The card that you showed is the highest of all.

lesson-suits-three = { lesson-suits }
    .title = { lesson-suits.title }
    .right = { lesson-suits.right }
    .wrong = The suit does not help. Aces beat jacks, then come sixes, then eights.
lesson-top-cards-three = Eight special cards rank above the aces. They are golden, and your hand is sorted with the best first. Beat that king.
    .title = { lesson-top-cards.title }
    .right = Yes! Only { CARD("QC") } is higher. “Ranking” shows all eight.
    .wrong = This king is third of all. Try the card at the left of your hand.
lesson-equal-cards-three = { lesson-equal-cards }
    .title = { lesson-equal-cards.title }
    .right = Right: your own jack would only have equalled it.
    .wrong = You need a card that ranks above a jack.
lesson-led-seven-three = { lesson-led-seven }
    .title = { lesson-led-seven.title }
    .right = { lesson-led-seven.right }
    .wrong = { lesson-led-seven.wrong }
lesson-cheap-trick = This time a seven is led against you. Two tricks are left. Which card do you part with?
    .title = Save your best
    .right = So you threw your worst, and your king will take the last trick.
    .wrong = Not even by your king, which is now wasted.
lesson-thirteen = Thirteen tricks in a round of three hands make you Pope. You have eleven, and two are left. Take them both.
    .title = Thirteen tricks
    .right = That makes thirteen: you are Pope!
    .wrong = A seven that is not led beats nothing. Win this trick first, then lead it.
lesson-tribute = As Pope you start the next round with a tribute: one player’s highest card, and a seven from the other. Claim it.
    .title = The tribute
    .right = A fine card, for nothing!
    .wrong = You may pass, but the tribute is the reward for being Pope.
lesson-giving-back = For each card that you take, you give one back, and you choose which. Give away one that you will not miss.
    .title = Giving back
    .right = You give a card back for that too. You know the game!
    .wrong = But that card could have won a trick. Sixes and eights are your weakest.

lesson-stock = With nothing as high as a six, you may keep one card and swap the rest for the stock. Keep the one that can win a trick.
    .title = Taking the stock
    .right = Eight new cards, and a seven to lead.
    .wrong = Your rubbish will hardly win a trick. A led seven always does.
lesson-mukur = Your side has the first four tricks. The first five are a múkur, worth five points. { CARD("AH") } is still against you. Make sure.
    .title = Múkur
    .right = Múkur! Five points instead of one.
    .wrong = The run is broken. Only a top card was safe.
lesson-stroka = An unbroken run past five is a stroka, and each trick scores a point. You have seven. Make it as long as you can.
    .title = Stroka
    .right = But first your seven made it eight points.
    .wrong = The run ends at seven. Lead your sure trick first.

puzzles = Puzzles
    .note = Endings with every card open, against a defence that makes no mistakes. The obvious card fails.
    .daily = Puzzle of the day
    .all = All puzzles
    .solved = { $solved } of { $count } solved
    .next = Next puzzle
    .restart = Restart
difficulty-1 = Easy
difficulty-2 = Fair
difficulty-3 = Tricky
difficulty-4 = Hard
difficulty-5 = Very hard
puzzle-goal = Take { $need } of the last { $of } tricks.
    .we = With your partner, take { $need } of the last { $of } tricks.
    .so-far = So far: { $taken }.
puzzle-solved = Solved!
puzzle-refuted = { CARD($card) } is not enough. Watch how the others answer it.
puzzle-failed = After { CARD($card) }, even your best play falls short.
`,"./en/rules.ftl":`example-led = led
example-wins = wins

rules-aim-alkort =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and eight stay face down as the stock. The side that takes six of the eleven tricks wins
    the hand.
    .title = The aim
rules-aim-traditional =
    Four play, two against two, and partners sit opposite. The pack has no fives or tens. Everyone gets
    nine cards, and nobody draws. The side that takes five tricks wins the hand. The player on the
    dealer’s left leads, and the deal passes to the left †.
    .title = The aim
rules-aim-two =
    This is the traditional game without partners. Each gets nine cards from a pack with no fives or
    tens, and whoever takes five tricks wins the hand. The dealer’s opponent leads, and you deal in turn.
    The sources say only that the game for two is much the same, so all of it is a reconstruction †.
    .title = The aim
rules-aim-treikort =
    Three play, each alone, with nine cards each from a pack of 27. Hands come in rounds of three. Take
    thirteen tricks in a round and you are Pope. The player on the dealer’s right leads, and the deal
    passes to the left.
    .title = The aim
rules-aim-treikort-traditional =
    Three play, each alone, with nine cards each from a pack of 27. Take thirteen tricks in the last three
    hands and you are Pope. The player on the dealer’s left leads, and the deal passes to the left.
    .title = The aim
rules-ranking =
    Forget the usual order. A few single cards rule the pack †. You need not learn them by heart: your
    hand is sorted from strong to weak, and the strong cards carry a mark.
    .title = Which card is highest
rules-tricks =
    Each player in turn, clockwise, lays down one card: that is a trick. Suits mean nothing, so you may
    play any card. A card takes over only if it beats the one now winning, so the earliest of equal cards
    wins. Whoever wins a trick leads to the next.
    .title = Tricks
rules-sevens =
    A seven that is led wins, whatever follows. But you must win a trick before you may lead one, so a
    hand never opens with a seven. Played later in a trick, a seven { $game ->
        [alkort] is rubbish, between the eights and the sixes.
       *[other] beats nothing.
    }
    .title = Sevens
rules-rubbish =
    Rubbish has no order, so led rubbish stands against other rubbish. There are three exceptions †: a two
    takes a king, a two takes a queen, and a three takes a queen.
    .title = Rubbish
rules-showing =
    Before play, everyone shows their highest card, starting on the dealer’s left. Whoever shows the
    highest leads; of equals, the one who showed first †.
    .title = Showing for the lead
rules-showing-partner =
    Before play, you show your highest card to your partner alone. With no ranked card you show the first
    you have of nine, four, three, two, king and queen †.
    .title = Showing your partner
rules-drawing =
    After each of the first two tricks everyone draws a card from the stock, the winner of the trick
    first †.
    .title = Drawing
rules-stock =
    A hand with nothing as high as a six is weak. Its holder may show it, keep one card and take eight
    from the stock. Weak players are asked in turn from the dealer’s left, and only one can take it †.
    .title = Taking the stock
rules-runs =
    Winning a hand scores one point. Taking the first five tricks is a múkur, and scores five. Going on
    without a break is a stroka: a point for every trick, up to nine. The hand stops once its score is
    settled †, and the first to reach { $target } wins the match †.
    .title = Múkur and stroka
rules-match-alkort =
    A hand scores one point, and the first side to reach { $target } wins the match †. The loser who took
    fewer tricks deals next; if they are level, the first from the old dealer’s left †.
    .title = The match
rules-pope =
    The Pope is decided { $game ->
        [treikort] after each round.
       *[other] after every hand from the third on, by the last three.
    } A Pope who took thirteen tricks or more stays Pope. Otherwise anyone with thirteen takes the title: of
    two, the one with more, or else the one who got there first †. If nobody has thirteen, there is no Pope.
    .title = The Pope
rules-tribute =
    Before { $tribute ->
        [first-hand] the first hand of each round †,
       *[other] every hand,
    } the Pope may take one player’s highest card, which is never a seven †, and gives any card back. The
    other player must then hand over a seven if they have one, and gets any card back too.
    .title = The tribute
rules-match-treikort =
    Whoever is Pope when it is decided earns a title. The match lasts { $rounds ->
        [one] one round,
       *[other] { $rounds } rounds,
    } and goes on a round at a time until someone has a title †. Most titles wins, then most tricks †.
    .title = The match
rules-sources =
    † marks a point that the sources leave open or tell both ways, and that we had to settle. Where a rule
    picks one of several equal cards, it goes by clubs, diamonds, hearts, spades †. The traditional games
    follow pagat.com (after Þ. Guðmundsson and Ólafur Davíðsson), spilareglur.is and an account of 1892 at
    timarit.is; standard Alkort follows the description at en.shram.kiev.ua.
    .title = Where the rules come from
`,"./en/site.ftl":`site-title = Alkort and Treikort
tagline = Two old Icelandic card games, where a two can beat an ace.
list = { $most } and { $last }
home = Home
close = Close
cancel = Cancel
ok = OK
continue = Continue
failed = That did not work
your-name = Your name
copy = Copy link
    .done = Copied
    .by-hand = Copy the selected text

game-alkort = Alkort
    .short = Standard
    .about = Two against two. Take six of the eleven tricks with your partner.
game-treikort = Treikort
    .short = Standard
    .about = Three players. Take thirteen tricks in three hands, and be Pope.
game-alkort-traditional = Traditional Alkort
    .short = Traditional
    .about = Two against two, with no drawing. The first five tricks score extra.
game-alkort-two = Alkort for two
    .short = For two
    .about = The traditional game, one against one.
game-treikort-traditional = Traditional Treikort
    .short = Traditional
    .about = Three players. The Pope is judged after every hand, on the last three.

play = Play
    .alkort = Play Alkort
    .treikort = Play Treikort
    .friends = Play with friends
    .create = Make a table
rules = Rules
options = Options
rule-set = Rule set
level = Bots
level-random = Random
level-beginner = Beginner
level-regular = Regular
level-expert = Expert
house-target = Points to win
    .summary =
        { $target ->
            [one] One point wins.
           *[other] First to { $target } points.
        }
house-rounds = Rounds of three hands
    .summary =
        { $rounds ->
            [one] The first Pope wins.
           *[other] { $rounds } rounds of three hands.
        }
house-ranking = Order of the top cards
    .king-high = King high
    .two-high = Two high
    .reversed = Reversed
    .two-high-note = The two of hearts is highest.
    .reversed-note = The top cards are reversed.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } aces { CARD("KD") }
    .reversed-order = { CARD("KD") } aces { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = The Pope’s tribute
    .first-hand = Once a round
    .every-hand = Every hand
    .summary = Tribute in every hand.

saved = Your matches
    .unfinished = Unfinished matches
    .finished = Finished matches
    .won = Won
    .lost = Lost
    .hand = Hand { $hand }
    .waiting = Not started
    .bots = Bots
    .all = Show all { $count }
forget = Remove from this device
    .warning = This device will lose its seat in the match. The match itself stays on the server.
    .confirm = Remove

settings = Settings
language = Language
    .en = English
    .is = Íslenska
    .note = The Icelandic text was written by a language model, and no native speaker has checked it.
speed = Speed
    .tap = Wait for me
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .instant = No pauses
theme = Look
    .auto = As the device
    .light = Light
    .dark = Dark
four-colours = A colour for each suit
sound = Sound
`,"./en/table.ftl":`your-turn = Your turn
menu = Menu
players = Players
partners = Partners
practice = Practice table.
take-back = Take back
put-aside = Put aside
download-record = Download the record
new-game = New game
watch = Watch
watching = Watching
    .next-deal = Seated next deal
    .note = You are watching. You can take over from a bot at the next deal.
    .seated = You take your seat at the next deal.
connecting = Connecting
reconnecting = No connection. Trying again…
gone-unknown-table = There is no such table
    .note = The match was deleted, or the link is not complete.
gone-bad-token = You no longer have this seat
    .note = You left the table, or the host gave the seat to a bot.

invite = Invite friends
    .note = Send this link, or let them point a phone’s camera at the code.
    .link = Link to this table
    .qr = QR code of the link
loopback-only =
    Friends cannot reach this table, because the server listens only on this computer. To open it to
    your home network, stop the server and start it like this. The table will still be here.
personal-link = Move to another device
    .note = Open this link on your other device to play from there too. Keep it to yourself: it shows your cards.
    .loopback = The server listens only on this computer, so the link works only here.
claim-another = This device already has another seat at that table, and can hold only one.
    .keep = Keep my seat
    .replace = Take the link’s seat

seats = Seats
    .choose = Choose your seat
    .waiting =
        { $free ->
            [one] Waiting for one more player.
           *[other] Waiting for { $free } more players.
        }
seat-free = Free seat
seat-bot = Bot · { $level }
seat-next = { $name } joins at the next deal
sit-here = Sit here
host = Host
    .start = Start with bots in the free seats
    .add-bot = Bot
    .free = Free it
    .remove = Remove
allow-hints = Allow hints
    .on = The host allows hints.
    .off = The host does not allow hints.
leave = Leave the table
    .warning = You give up your seat for good. To come back to it later, put the match aside instead.
    .confirm = Leave
delete = Delete the match
    .warning = The match, its record and its chat are deleted for everyone. This cannot be undone.
    .confirm = Delete
stand-in = Let a bot play
    .away = { $name } is away.
    .idle = { $name } has not moved for a while.
    .yours = A bot is playing for you.
    .reclaim = I’m back
chat = Chat
    .lines = Messages
    .empty = Nothing has been said yet.
    .message = Message
    .send = Send
    .mute = Mute the chat

score = Points { $ours }–{ $theirs }, to { $target }
round = Round { $round } of { $rounds }
    .extra = Extra round
    .hand = Hand { $hand } of 3
sheet = Score sheet
    .hand = Hand
    .total = Total
    .titles = Titles
    .review = Review hand { $hand }
    .alkort = The first side to reach { $target } wins.
    .treikort = Most titles of Pope wins, then most tricks. Play goes on until someone has a title.
standings = Standings
    .thirteen = Toward Pope
    .titles = Titles
    .tricks = All tricks
    .target = points; { $target } to win
mukur = Múkur
stroka = Stroka
hand-won =
    { $count ->
        [one] { $names } wins the hand
       *[other] { $names } win the hand
    }
    .you = You win the hand
    .we = You and { $names } win the hand
hand-score = Tricks: { $won } to { $lost }. That scores one point.
hand-run = The first { $run } tricks in a row score { $run } points.
hand-over = Hand { $hand } of 3 is over
    .left =
        { $left ->
            [one] One more hand, and the Pope is decided.
           *[other] Two more hands, and the Pope is decided.
        }
no-pope = No Pope this time
    .detail = Nobody took thirteen tricks in the three hands.
pope-rises = { $name } is Pope!
    .you = You are Pope!
pope-stays = { $name } stays Pope
    .you = You stay Pope
pope-falls = { $name } is Pope no more
    .you = You are Pope no more
pope-earned = { $tricks } tricks in three hands earn { $name } a title.
    .you = { $tricks } tricks in three hands earn you a title.
match-won =
    { $count ->
        [one] { $names } wins the match
       *[other] { $names } win the match
    }
    .you = You win the match!
    .we = You and { $names } win the match!
next = Next
    .hand = Next hand
    .round = Next round
    .result = Result
review = Review
    .share = Review and share
rematch = Rematch
    .waiting = A rematch has been dealt, and the others are waiting for you.
    .watch = Watch the rematch
`,"./is/board.ftl":`## Names cannot be declined, so every sentence keeps them in the nominative.

you = Þú
we = Við
they = Þau
seat-N = Norður
seat-E = Austur
seat-S = Suður
seat-W = Vestur
bird-N = Lóa
bird-E = Krummi
bird-S = Lundi
bird-W = Kría
role-partner = félagi
role-dealer = gjafari
role-pope = páfi
role-host = gestgjafi
role-away = fjarverandi
role-stand-in = tölva leysir af

cloth = Borðið
your-cards = Spilin þín
last-trick = Fyrri slagur
showed = sýndi
stock = Stokkur: { $cards }
laid = { $name }: { $card }
    .winning = { $name }: { $card }, á slaginn
tricks =
    { $tricks ->
        [one] { $tricks } slagur
       *[other] { $tricks } slagir
    }
toward-pope = { $tricks } af þeim 13 slögum sem þarf til að verða páfi

lot-title = Hver gefur?
lot = Hlutkesti ræður: { $name } gefur fyrst.
    .you = Hlutkesti ræður: þú gefur fyrst.
deals = { $hand }. gjöf. { $name } gefur.
    .you = { $hand }. gjöf. Þú gefur.
shows = { $name } sýnir { CARD($card) }.
    .you = Þú sýnir { CARD($card) }.
shown-leads = Allir sýna hæsta spilið sitt. { $name } á það besta og slær út.
    .you = Allir sýna hæsta spilið sitt. Þitt er best og þú slærð út.
shown-to-partner = Félagar sýna hvor öðrum hæsta spilið sitt.
plays = { $name } lætur { CARD($card) }.
    .you = Þú lætur { CARD($card) }.
takes-trick = { $name } fær slaginn.
    .you = Þú færð slaginn.
draws = Allir draga spil úr stokknum.
    .you = Allir draga úr stokknum. Þú dregur { CARD($card) }.
weak = { $name } hefur veika hönd og má taka stokkinn.
    .you = Þú átt ekkert á við sexu og mátt því taka stokkinn.
exchange-title = { $name } tekur stokkinn
    .you = Þú tekur stokkinn
exchange = { $name } sýnir þessi spil, heldur einu þeirra og tekur átta ný.
    .you = Þú sýnir þessi spil, heldur einu þeirra og tekur átta ný.
pass-stock = { $name } lætur stokkinn eiga sig.
    .you = Þú lætur stokkinn eiga sig.
pass-tribute = Páfinn, { $name }, krefst einskis skatts.
    .you = Þú krefst einskis skatts.
give-highest = Skattur: { $name } lætur páfann fá hæsta spilið sitt.
    .you = Skattur: þú lætur páfann fá hæsta spilið þitt, { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-seven = Skattur: { $name } lætur páfann fá sjöu.
    .you = Skattur: þú lætur páfann fá { CARD($card) }.
    .to-you = Skattur: { $name } lætur þig fá { CARD($card) }.
give-back = { $to } fær spil frá páfanum í staðinn.
    .you = { $to } fær { CARD($card) } frá þér í staðinn.
    .to-you = Páfinn lætur þig fá { CARD($card) } í staðinn.
no-seven = Páfinn biður um sjöu en { $name } á enga.
    .you = Páfinn biður þig um sjöu en þú átt enga.

prompt-lead = { $name } á að slá út.
    .you = Þú átt að slá út.
prompt-follow = { $name } á leik.
    .you = Þú átt leik.
winning = { $name } á slaginn með { CARD($card) }.
    .you = Þú átt slaginn með { CARD($card) }.
partner-winning = Félagi þinn á slaginn með { CARD($card) }.
prompt-stock = { $name } má taka stokkinn.
    .you = Höndin er veik. Veldu eitt spil til að halda og fáðu átta ný.
prompt-tribute = Páfinn, { $name }, velur skattinn.
    .you = Þú ert páfi. Taktu hæsta spil annars; hinn skuldar þér sjöu.
prompt-give = Páfinn velur spil sem { $to } fær.
    .you = Veldu spil sem { $to } fær í staðinn.
not-your-turn = Það er ekki komið að þér.
move-play = Láta { CARD($card) }
move-keep = Halda { CARD($card) }
move-give = Gefa { CARD($card) }
move-take = { $name } borgar
move-pass = Pass
    .stock = Halda spilunum
    .tribute = Enginn skattur
`,"./is/cards.ftl":`card-name =
    { $suit ->
        [C] laufa
        [D] tígul
        [H] hjarta
       *[S] spaða
    }{ $rank ->
        [2] tvistur
        [3] þristur
        [4] fjarki
        [5] fimma
        [6] sexa
        [7] sjöa
        [8] átta
        [9] nía
        [T] tía
        [J] gosi
        [Q] drottning
        [K] kóngur
       *[A] ás
    }
rank-letter =
    { $rank ->
        [A] Á
        [Q] D
        [J] G
        [T] 10
       *[other] { $rank }
    }
face-down = spil á grúfu
mark-top = eitt hæstu spilanna
mark-high = sterkt spil
mark-seven = ódræpt í útspili

ladder = Röðin
ladder-top = Hæstu spilin
    .note = Hvert þeirra drepur allt sem á eftir kemur.
ladder-high = Sterk spil
    .note = Af jöfnum spilum vinnur það sem fyrr er látið.
ladder-low = Lág spil
    .note = Þau drepa aðeins það sem á eftir kemur og sjöu sem ekki er slegið út.
ladder-rubbish = Hrök
    .note =
        { $game ->
            [alkort] Öll hin spilin, í venjulegri röð frá kóngi niður í tvist.
           *[other] Öll hin spilin. Þau vinna aðeins í útspili, nema hvað tvistur drepur kóng og tvistur eða þristur drottningu.
        }
ladder-seven = Sjöur (bísefar)
    .note =
        Sjöa sem slegið er út verður ekki drepin. Annars { $game ->
            [alkort] er hún hrak.
           *[other] drepur hún ekkert.
        }
ladder-gone = farið
ladder-key = Yfirstrikað: farið. Undirstrikað: þitt.

reason-led-seven = Sjöa sem slegið er út verður ekki drepin.
reason-higher = { CARD($card) } er ofar í röðinni en { CARD($over) }.
reason-earlier-of-equals = { CARD($card) } og { CARD($over) } eru jöfn spil og hið fyrra vinnur.
reason-seven-not-led = Sjöa sem ekki er slegið út drepur ekkert.
reason-rubbish-takes = Þótt hrak sé drepur { CARD($card) } { CARD($over) }.
reason-rubbish-stands = { CARD($card) } kom fyrst og þessi hrök drepa það ekki.
`,"./is/coaching.ftl":`hint = Ráð
hint-only-move = Annað er ekki í boði.
hint-keep-seven = Sjöa fær slag ef þú nærð að slá henni út.
hint-take-stock = Þú átt ekkert á við sexu, svo taktu átta ný spil.
hint-take-tribute = { $from } lætur þig fá hæsta spilið sitt og þú velur hvað fer í staðinn.
hint-give-weakest = Það er lakasta spilið þitt að sjöum frátöldum.
hint-lead-seven = Sjöa í útspili verður ekki drepin og þú slærð út aftur.
hint-sure-trick = Enginn mótspilari getur drepið það í þessum slag.
hint-cheapest-sure-trick = Það er lægsta spilið þitt sem tryggir slaginn.
hint-win-to-lead-seven = Enginn mótspilari getur drepið það og næst geturðu slegið út sjöu.
hint-lead-to-partner = Félagi þinn á { CARD($card) }, sem enginn mótspilari getur drepið.
hint-lead-low = Sláðu út lágu og geymdu betri spilin þar til þú lætur á eftir hinum.
hint-lead-to-force = Mótspilari þarf að eyða betra spili til að fá slaginn.
hint-partner-safe = Félagi þinn á slaginn með { CARD($card) }, sem verður ekki drepið úr þessu.
hint-partner-winning = Félagi þinn á slaginn enn sem komið er með { CARD($card) }.
hint-cover-partner = Enn má drepa { CARD($card) } félaga þíns og þitt er torveldara að drepa.
hint-seven-led = Ekkert drepur { CARD($card) } í útspili.
hint-cannot-beat = Þú átt ekkert sem drepur { CARD($card) }.
hint-leave-to-partner = Félagi þinn á eftir að láta í slaginn.
hint-save-card = Það kostaði { CARD($card) } eða betra að drepa { CARD($over) }.
hint-take-over = Það drepur { CARD($over) } og mótspilari þarf að eyða betra spili til að fá slaginn.
hint-best-on-average = Það reyndist best í þeim gjöfum sem passa við það sem þú hefur séð.

review-of = Farið yfir { $hand }. gjöf
summary = Yfirlit
judging = Met hvert val eftir því sem þá var vitað…
mistakes =
    { $count ->
        [0] Engin skýr mistök, miðað við það sem vitað var hverju sinni.
        [1] Ein skýr mistök, miðað við það sem þá var vitað.
       *[other] Skýr mistök: { $count }, miðað við það sem vitað var hverju sinni. Þau dýrustu koma fyrst.
    }
at-trick = { $trick }. slagur.
a-card = { CARD($card) }
a-pass = pass
a-take = skattur ({ $name })
judged-best = Valið: { $played }. Ekkert var betra.
judged-close = Valið: { $played }. Álíka gott og { $best }.
judged-mistake = Valið: { $played }. Það kostaði { $cost }. Betra: { $best }.
cost-chance = { $loss } prósentustig í vinningslíkum
cost-points = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } stig að jafnaði
cost-tricks = { NUMBER($loss, minimumFractionDigits: 1, maximumFractionDigits: 1) } slagi að jafnaði
open-hands =
    Eftir á, með öll spil uppi: { CARD($card) } tryggir { $most ->
        [one] { $most } slag
       *[other] { $most } slagi
    } alls en { CARD($played) } aðeins { $fewer }.
    .points = Eftir á, með öll spil uppi: { CARD($card) } tryggir { $most } í stigum en { CARD($played) } aðeins { $fewer }.
    .agrees = Eftir á, með öll spil uppi, reynist ekkert spil betra.
graph-chance = Líkur á að vinna gjöfina
graph-points = Vænt stig umfram mótspilara
graph-tricks = Væntir slagir
graph-note = Gjöfin var { $start } virði. Lóðrétt fall við punkt er valda spilið; brekkurnar eru heppni og spilamennska hinna.
show-me = Sýna
try-from-here = Reyna aftur héðan
step-through = Rekja gjöfina
step-back = Aftur
step-on = Áfram
all-cards = Öll spil
own-cards = Eigin spil
whose-play = Hver spilar
share = Deila
    .note = Tengillinn geymir kláraðar gjafir og nöfn spilaranna. Hann vísar hvorki á sæti né spjallið.
    .link = Tengill á þennan leik
import = Opna leikskrá
    .note = Rektu leik og farðu yfir hann eftir leikskrá: TOML-skrá, mest 1 MiB.
    .file = Veldu skrá
    .paste = Eða límdu leikskrána hér
    .open = Opna
error-broken-link = Tengillinn er ekki heill. Biddu um hann aftur.
error-hints-off = Gestgjafinn hefur ekki leyft vísbendingar við þetta borð.
error-too-many-hints = Hámarkið er { $limit } vísbendingar á mínútu. Bíddu andartak.
error-too-many-reviews = Beðið er um of margar yfirferðir. Bíddu andartak.
`,"./is/errors.ftl":`fault-at-move = { $hand }. gjöf, { $move }. leikur: { $cause }
fault-at-hand = { $hand }. gjöf: { $cause }
error-unexpected = Eitthvað fór úrskeiðis: { $detail }
error-offline = Þjónninn svarar ekki. Athugaðu sambandið og reyndu aftur.

## The server's refusals

error-malformed = Þjónninn gat ekki lesið beiðnina.
error-bad-token = Þetta tæki á ekki sætið eða hefur misst það.
error-not-host = Aðeins gestgjafinn getur gert þetta.
error-not-found = Ekkert er á þessari slóð.
error-unknown-table = Þetta borð er ekki til. Því kann að hafa verið eytt.
error-unknown-hand = Engri slíkri gjöf er lokið.
error-method-not-allowed = Þjónninn tekur ekki við slíkri beiðni.
error-timeout = Beiðnin tók of langan tíma.
error-stale-version = Leikurinn hefur breyst í millitíðinni. Líttu á borðið og reyndu aftur.
error-seat-taken = Einhver var að setjast í þetta sæti.
error-table-full = Öll sæti eru skipuð.
error-already-started = Leikurinn er þegar hafinn.
error-not-started = Leikurinn er ekki hafinn.
error-match-not-over = Leiknum er ekki lokið.
error-practice-table = Við æfingaborð er aðeins pláss fyrir einn.
error-not-away = Þessi spilari er enn við borðið.
error-body-too-large = Þetta er of stórt: hámarkið er { $limit } bæti.
error-out-of-turn = Það er ekki komið að þér.
error-bad-seats = Þessi sæti passa ekki við spilið.
error-unknown-level = Enginn tölvuspilari er af þessum styrkleika.
error-unknown-position = Þessi staða er ekki í leikskránni.
error-cannot-remove-host = Ekki er hægt að vísa gestgjafanum frá.
error-cannot-take-back = Aðeins má taka upp þegar spilað er við tölvuna eina.
error-nothing-to-take-back = Þú hefur ekki leikið í þessari gjöf.
error-name-too-long = Nafn má mest vera { $limit } stafir.
error-chat-too-long = Skilaboð mega mest vera { $limit } stafir.
error-chat-empty = Skilaboðin eru tóm.
error-control-character = Í textanum er ósýnilegur stýristafur. Sláðu hann inn aftur.
error-too-many-changes = Borðið hefur náð hámarki sínu, { $limit } breytingum. Stofnaðu nýtt.
error-too-many-requests = Of margar beiðnir frá netinu þínu. Bíddu andartak.
error-too-many-tables = Of mörg ný borð frá netinu þínu. Bíddu í mínútu.
error-too-much-chat = Hámarkið er { $limit } skilaboð á mínútu.
error-too-many-connections = Of margar tengingar eru opnar. Lokaðu einhverjum flipum.
error-too-slow = Sambandið var of hægt.
error-internal = Villa kom upp á þjóninum. Ástæðan er í atburðaskrá hans.
error-database-unavailable = Þjónninn getur ekki vistað sem stendur svo engu var breytt. Reyndu aftur.
error-shutting-down = Þjónninn er að endurræsast. Reyndu aftur eftir andartak.

## Illegal moves

error-not-held = { $seat } á ekki { CARD($card) }.
error-opening-seven = { $seat } má ekki slá út { CARD($card) } án þess að hafa fengið slag.
    .you = Þú mátt ekki slá út sjöu fyrr en þú hefur fengið slag.
error-must-play = { $seat } verður að láta spil núna.
error-must-choose-stock = { $seat } hefur veika hönd og verður fyrst að taka stokkinn eða segja pass.
error-must-choose-tribute = { $seat } er páfi og verður fyrst að taka skattinn eða segja pass.
error-must-give = { $seat } verður að láta spil í staðinn, sem { $to } fær.
error-tribute-from-self = Páfinn verður að taka skattinn af öðrum spilara.
error-no-such-seat = Sætið { $seat } er ekki notað í þessu spili.
error-stock-unknown = { $seat } tekur stokkinn en hann er ekki skráður í gjöfinni.
error-no-hand-in-play = Engin gjöf er í gangi.
error-hand-over = Gjöfinni er þegar lokið.

## Faults in a record

error-not-a-card = „{ $text }“ er ekki spil: skrifaðu gildi og sort, til dæmis KD.
error-not-a-move = „{ $text }“ er ekki leikur: skrifaðu spil eins og KD, eða pass, keep:SPIL, take:SÆTI eða give:SPIL.
error-not-a-seat = „{ $text }“ er ekki sæti: skrifaðu N, E, S eða W.
error-not-a-game = „{ $text }“ er ekki afbrigði: veldu alkort, treikort, alkort-traditional, alkort-two eða treikort-traditional.
error-not-in-pack = { CARD($card) } er ekki með í { $game }.
error-dealt-twice = { CARD($card) } er gefið tvisvar.
error-hand-size = { $seat } hefur { $count } spil í stað { $expected }.
error-missing-from-hand = { CARD($card) } vantar í gjöfina og { $seat } hefur aðeins { $count } spil.
error-stock-size = Í stokknum eru { $count } spil í stað { $expected }.
error-missing-from-stock = { CARD($card) } vantar í gjöfina og í stokknum eru aðeins { $count } spil.
error-wrong-dealer = { $expected } á að gefa, ekki { $dealer }.
error-wrong-game = Gjöfin er fyrir { $game }, sem er ekki spilað í þessum leik.
error-hand-unfinished = Gjöfinni á undan er ekki lokið.
error-match-over = Leiknum er þegar lokið.
error-unknown-rule = Í { $game } er engin húsregla „{ $key }“: til eru { $allowed }.
error-unknown-rule-value = Húsreglan { $key } getur ekki verið „{ $value }“: veldu eitt af { $allowed }.
error-rule-out-of-range = Húsreglan { $key } getur ekki verið „{ $value }“: veldu heila tölu frá 1 til { $most }.
error-too-large = Skráin er stærri en hámarkið, { $mebibytes } MiB.
error-not-text = Skráin er ekki UTF-8-texti: vistaðu hana aftur sem UTF-8.
error-syntax = Lína { $line } er ekki gilt TOML: { $detail }
error-curly-quotes = Í línu { $line } eru bognar gæsalappir: notaðu beinar (").
error-newer-format = Snið { $format } er nýrra en þessi þjónn, sem les snið { $known }.
error-unknown-key = Óþekktur lykill „{ $key }“: hér eru leyfðir { $allowed }.
error-missing-key = „{ $key }“ vantar.
error-seat-twice = { $seat } kemur tvisvar fyrir.
error-wrong-form = „{ $key }“ er rangt skrifað: skrifaðu það eins og { $example }
`,"./is/lessons.ftl":`learn = Læra á 5 mínútum
get-better = Læra og æfa
back = Til baka
done = lokið
try-again = Reyna aftur
lessons = Kennsla
    .note = Í hverri æfingu læturðu eitt spil. Það kostar ekkert að velja rangt.
    .start = Byrja
    .again = Aftur
    .next = Næsta æfing
    .play = Spila í alvöru
    .place = Æfing { $number } af { $count }
course-alkort = Alkort
course-treikort = Treikort
course-traditional = Aukalega: hefðbundið alkort

lesson-suits = Allir láta eitt spil og það besta fær slaginn. Aldrei þarf að fylgja lit og ekkert er tromp. Taktu þennan slag.
    .title = Sortir skipta engu
    .right = Vel gert: alltaf má láta hvaða sort sem er.
    .wrong = Það stoðar ekki að vera hjarta. Finndu hærra spil.
lesson-top-cards = Sex sérstök spil eru hærri en ásarnir. Þau eru gyllt og standa fremst á hendinni. Dreptu ásinn.
    .title = Hæstu spilin
    .right = Já, tvistur drepur ás! „Röðin“ sýnir öll sex.
    .wrong = Aðeins gyllt spil drepur ás.
lesson-equal-cards = Til að fá slaginn þarftu að drepa spilið sem á hann. Jafnt spil dugar ekki. Taktu þennan slag.
    .title = Jöfn spil
    .right = Rétt: ásinn þinn hefði aðeins jafnað.
    .wrong = Þú þarft spil sem er hærra en ás.
lesson-led-seven = Þú fékkst síðasta slag og slærð því út. Sjöa er veik nema hún sé fyrsta spilið í slag. Tryggðu þér þennan.
    .title = Sjöu slegið út
    .right = Fáðu slag og sláðu svo út sjöunum. En gjöf má ekki hefjast á sjöu.
    .wrong = Eitt spilanna þinna verður ekki drepið sé því slegið út.
lesson-partner = Félagi þinn situr á móti þér og slagir ykkar teljast saman: sex vinna gjöfina. Þið eigið fjóra og þurfið báða sem eftir eru.
    .title = Slagur félaga
    .right = Gott: þið áttuð slaginn og háspilið þitt tekur þann síðasta.
    .wrong = Félagi þinn átti slaginn hvort eð er og nú áttu ekkert í þann síðasta.
lesson-showing-drawing = Gjöf hefst á því að allir sýna hæsta spilið sitt og sá sem á það besta slær út. Sláðu út spili sem enginn drepur.
    .title = Sýnt og dregið
    .right = Það er aðeins gert eftir fyrstu tvo slagina. Nú kanntu spilið!
    .wrong = En slagurinn tapaðist. Spilið sem þú sýndir er hæst allra.

lesson-suits-three = { lesson-suits }
    .title = { lesson-suits.title }
    .right = { lesson-suits.right }
    .wrong = Sortin stoðar ekki. Ásar drepa gosa, svo koma sexur og loks áttur.
lesson-top-cards-three = Átta sérstök spil eru hærri en ásarnir. Þau eru gyllt og besta spilið þitt stendur fremst. Dreptu kónginn.
    .title = { lesson-top-cards.title }
    .right = Já! Aðeins { CARD("QC") } er hærri. „Röðin“ sýnir öll átta.
    .wrong = Þessi kóngur er þriðji hæstur. Prófaðu spilið lengst til vinstri.
lesson-equal-cards-three = { lesson-equal-cards }
    .title = { lesson-equal-cards.title }
    .right = Rétt: gosinn þinn hefði aðeins jafnað.
    .wrong = Þú þarft spil sem er hærra en gosi.
lesson-led-seven-three = { lesson-led-seven }
    .title = { lesson-led-seven.title }
    .right = { lesson-led-seven.right }
    .wrong = { lesson-led-seven.wrong }
lesson-cheap-trick = Nú er sjöu slegið út gegn þér. Tveir slagir eru eftir. Hvaða spil læturðu?
    .title = Geymdu það besta
    .right = Þú hentir því lakasta og kóngurinn tekur síðasta slaginn.
    .wrong = Ekki einu sinni með kónginum, sem fór nú til spillis.
lesson-thirteen = Þrettán slagir í þriggja gjafa umferð gera þig að páfa. Þú átt ellefu og tveir eru eftir. Taktu báða.
    .title = Þrettán slagir
    .right = Þá eru þeir þrettán: þú ert páfi!
    .wrong = Sjöa sem ekki er slegið út drepur ekkert. Taktu fyrst þennan slag og sláðu henni svo út.
lesson-tribute = Páfinn byrjar næstu umferð á skatti: hæsta spili annars mótspilarans og sjöu frá hinum. Heimtu hann.
    .title = Skatturinn
    .right = Gott spil, og það ókeypis!
    .wrong = Þú mátt segja pass, en skatturinn er umbun páfans.
lesson-giving-back = Fyrir hvert spil sem þú tekur læturðu annað í staðinn, að eigin vali. Láttu eitt sem þú saknar ekki.
    .title = Spil í staðinn
    .right = Fyrir hana læturðu líka spil. Nú kanntu spilið!
    .wrong = En þetta spil hefði getað fengið slag. Sexur og áttur eru lakastar.

lesson-stock = Eigirðu ekkert á við sexu máttu halda einu spili og skipta hinum fyrir stokkinn. Haltu því sem getur fengið slag.
    .title = Stokkurinn tekinn
    .right = Átta ný spil og sjöa til að slá út.
    .wrong = Hrökin fá varla slag. Sjöa sem slegið er út fær hann alltaf.
lesson-mukur = Þið eigið fyrstu fjóra slagina. Fyrstu fimm eru múkur og gefa fimm stig. { CARD("AH") } er enn úti. Tryggðu slaginn.
    .title = Múkur
    .right = Múkur! Fimm stig í stað eins.
    .wrong = Nú var slitið. Aðeins gyllt spil var öruggt.
lesson-stroka = Óslitin röð fleiri en fimm slaga er stroka og hver slagur gefur stig. Þið eigið sjö. Hafðu hana sem lengsta.
    .title = Stroka
    .right = En sjöan þín gerði stigin fyrst átta.
    .wrong = Strokan endar í sjö. Taktu örugga slaginn fyrst.

puzzles = Þrautir
    .note = Lokastöður með öll spil á borðinu, gegn vörn sem gerir engin mistök. Augljósa spilið dugar ekki.
    .daily = Þraut dagsins
    .all = Allar þrautir
    .solved = { $solved } af { $count } leystar
    .next = Næsta þraut
    .restart = Byrja aftur
difficulty-1 = Létt
difficulty-2 = Miðlungs
difficulty-3 = Snúin
difficulty-4 = Erfið
difficulty-5 = Mjög erfið
puzzle-goal = Taktu { $need } af síðustu { $of } slögunum.
    .we = Takið saman { $need } af síðustu { $of } slögunum.
    .so-far = Komnir: { $taken }.
puzzle-solved = Þrautin er leyst!
puzzle-refuted = { CARD($card) } dugar ekki. Sjáðu hvernig hin svara.
puzzle-failed = Eftir { CARD($card) } dugar jafnvel besta spilamennska ekki.
`,"./is/rules.ftl":`example-led = útspil
example-wins = vinnur

rules-aim-alkort =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og átta verða eftir á grúfu í stokknum. Liðið sem fær sex slagi af ellefu vinnur
    gjöfina.
    .title = Markmiðið
rules-aim-traditional =
    Fjórir spila, tveir á móti tveimur, og félagar sitja andspænis hvor öðrum. Fimmur og tíur eru ekki með.
    Hver fær níu spil og enginn dregur. Liðið sem fær fimm slagi vinnur gjöfina. Sá sem situr vinstra megin
    við gjafara er í forhönd og gjöfin gengur til vinstri †.
    .title = Markmiðið
rules-aim-two =
    Þetta er hefðbundna spilið án félaga. Hvor fær níu spil, fimmur og tíur eru ekki með, og sá sem fær fimm
    slagi vinnur gjöfina. Mótspilari gjafarans slær út og gefið er til skiptis. Heimildir segja aðeins að
    tveggja manna spilið sé svipað, svo það er allt endurgerð †.
    .title = Markmiðið
rules-aim-treikort =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Þrjár gjafir eru í hverri umferð. Náirðu þrettán
    slögum í umferð verður þú páfi. Sá sem situr hægra megin við gjafara er í forhönd og gjöfin gengur til
    vinstri.
    .title = Markmiðið
rules-aim-treikort-traditional =
    Þrír spila, hver fyrir sig, og fá níu spil hver af 27. Náirðu þrettán slögum í síðustu þremur gjöfum
    verður þú páfi. Sá sem situr vinstra megin við gjafara er í forhönd og gjöfin gengur til vinstri.
    .title = Markmiðið
rules-ranking =
    Gleymdu venjulegu röðinni. Fáein stök spil ráða öllu †. Þú þarft ekki að læra þau utan að: spilunum þínum
    er raðað frá sterkum til veikra og þau sterku eru merkt.
    .title = Hvaða spil er hæst
rules-tricks =
    Hver spilari lætur eitt spil, réttsælis: það er slagur. Sortir skipta engu og þú mátt láta hvaða spil sem
    er. Spil tekur aðeins við ef það drepur spilið sem á slaginn, svo af jöfnum spilum vinnur hið fyrsta. Sá
    sem fær slaginn slær næst út.
    .title = Slagir
rules-sevens =
    Sjöa sem slegið er út vinnur, hvað sem á eftir kemur. En þú verður að hafa fengið slag til að mega slá
    henni út, svo gjöf hefst aldrei á sjöu. Sé sjöa látin síðar í slag { $game ->
        [alkort] er hún hrak, á milli átta og sexa.
       *[other] drepur hún ekkert.
    }
    .title = Sjöurnar
rules-rubbish =
    Hrökin hafa enga röð, svo hrak sem slegið er út stenst önnur hrök. Undantekningarnar eru þrjár †: tvistur
    drepur kóng, tvistur drepur drottningu og þristur drepur drottningu.
    .title = Hrök
rules-showing =
    Áður en spilað er sýna allir hæsta spilið sitt, fyrst sá sem situr vinstra megin við gjafara. Sá sem sýnir
    hæsta spilið slær út; séu tvö jöfn, sá sem sýndi fyrr †.
    .title = Sýnt um forhönd
rules-showing-partner =
    Áður en spilað er sýnir þú félaga þínum einum hæsta spilið þitt. Eigirðu aðeins hrök sýnir þú það fyrsta
    sem þú átt af níu, fjarka, þristi, tvisti, kóngi og drottningu †.
    .title = Félaga sýnt
rules-drawing =
    Eftir hvorn af fyrstu tveimur slögunum draga allir spil úr stokknum, fyrst sá sem fékk slaginn †.
    .title = Dregið
rules-stock =
    Hönd sem hefur ekkert á við sexu er veik, ekki friðufær. Þá má sýna hana, halda einu spili og taka átta úr
    stokknum. Spurt er í röð frá vinstri hönd gjafara og aðeins einn getur tekið stokkinn †.
    .title = Stokkurinn tekinn
rules-runs =
    Unnin gjöf gefur eitt stig. Fyrstu fimm slagirnir eru múkur og gefa fimm. Sé haldið áfram án þess að slitið
    sé er það stroka: stig fyrir hvern slag, allt að níu. Gjöfinni lýkur þegar stigin eru ráðin † og þeir sem
    fyrst komast upp í { $target } vinna leikinn †.
    .title = Múkur og stroka
rules-match-alkort =
    Unnin gjöf gefur eitt stig og liðið sem fyrst kemst upp í { $target } vinnur leikinn †. Næst gefur sá úr
    tapliðinu sem fékk færri slagi; séu þeir jafnir, sá fyrri frá vinstri hönd síðasta gjafara †.
    .title = Leikurinn
rules-pope =
    Það ræðst { $game ->
        [treikort] eftir hverja umferð
       *[other] eftir hverja gjöf frá þeirri þriðju, af síðustu þremur,
    } hver er páfi. Páfi sem fékk þrettán slagi eða fleiri situr áfram. Annars hlýtur sá tignina sem fékk
    þrettán: af tveimur sá sem fékk fleiri, eða þá sá sem varð fyrri til †. Nái enginn þrettán er enginn páfi.
    .title = Páfinn
rules-tribute =
    Á undan { $tribute ->
        [first-hand] fyrstu gjöf hverrar umferðar †
       *[other] hverri gjöf
    } má páfinn taka hæsta spil annars mótspilarans, þó aldrei sjöu †, og lætur hvaða spil sem er í staðinn.
    Hinn verður þá að láta sjöu af hendi, eigi hann hana, og fær líka spil í staðinn.
    .title = Skatturinn
rules-match-treikort =
    Sá sem er páfi þegar það ræðst hlýtur titil. Leikurinn er { $rounds ->
        [one] { $rounds } umferð
       *[other] { $rounds } umferðir
    } og heldur áfram umferð í senn þar til einhver hefur hlotið titil †. Flestir titlar ráða, síðan flestir
    slagir †.
    .title = Leikurinn
rules-sources =
    † merkir atriði sem heimildir láta ósagt eða ber ekki saman um og við urðum að skera úr. Þegar regla velur
    eitt af jöfnum spilum er farið eftir röðinni lauf, tígull, hjarta, spaði †. Hefðbundnu spilin fylgja
    pagat.com (eftir Þ. Guðmundssyni og Ólafi Davíðssyni), spilareglur.is og frásögn frá 1892 á timarit.is;
    venjulegt alkort fylgir lýsingunni á en.shram.kiev.ua.
    .title = Hvaðan reglurnar koma
`,"./is/site.ftl":`site-title = Alkort og treikort
tagline = Tvö gömul íslensk spil þar sem tvistur getur drepið ás.
list = { $most } og { $last }
home = Heim
close = Loka
cancel = Hætta við
ok = Í lagi
continue = Áfram
failed = Þetta tókst ekki
your-name = Nafnið þitt
copy = Afrita tengil
    .done = Afritað
    .by-hand = Afritaðu valda textann

game-alkort = Alkort
    .short = Venjulegt
    .about = Tveir á móti tveimur. Náðu sex slögum af ellefu með félaga þínum.
game-treikort = Treikort
    .short = Venjulegt
    .about = Þrír spila. Náðu þrettán slögum í þremur gjöfum og vertu páfi.
game-alkort-traditional = Hefðbundið alkort
    .short = Hefðbundið
    .about = Tveir á móti tveimur og ekki dregið. Fyrstu fimm slagirnir gefa aukastig.
game-alkort-two = Tveggja manna alkort
    .short = Fyrir tvo
    .about = Hefðbundna spilið, einn á móti einum.
game-treikort-traditional = Hefðbundið treikort
    .short = Hefðbundið
    .about = Þrír spila. Síðustu þrjár gjafir ráða því hverju sinni hver er páfi.

play = Spila
    .alkort = Spila alkort
    .treikort = Spila treikort
    .friends = Spila við vini
    .create = Stofna borð
rules = Reglur
options = Valkostir
rule-set = Afbrigði
level = Tölvuspilarar
level-random = Handahóf
level-beginner = Byrjandi
level-regular = Vanur
level-expert = Meistari
house-target = Stig til sigurs
    .summary =
        { $target ->
            [1] Eitt stig dugar til sigurs.
           *[other] Spilað upp í { $target } stig.
        }
house-rounds = Umferðir, þrjár gjafir hver
    .summary =
        { $rounds ->
            [1] Fyrsti páfinn vinnur.
            [one] { $rounds } umferð, þrjár gjafir hver.
           *[other] { $rounds } umferðir, þrjár gjafir hver.
        }
house-ranking = Röð hæstu spilanna
    .king-high = Kóngur hæstur
    .two-high = Tvistur hæstur
    .reversed = Öfug röð
    .two-high-note = Hjartatvistur er hæstur.
    .reversed-note = Hæstu spilin eru í öfugri röð.
    .king-high-order = { CARD("KD") } { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar
    .two-high-order = { CARD("2H") } { CARD("4C") } { CARD("8S") } { CARD("9H") } { CARD("9D") } ásar { CARD("KD") }
    .reversed-order = { CARD("KD") } ásar { CARD("9D") } { CARD("9H") } { CARD("8S") } { CARD("4C") } { CARD("2H") }
house-tribute = Skattur páfans
    .first-hand = Einu sinni í umferð
    .every-hand = Í hverri gjöf
    .summary = Skattur í hverri gjöf.

saved = Leikirnir þínir
    .unfinished = Ókláraðir leikir
    .finished = Kláraðir leikir
    .won = Sigur
    .lost = Tap
    .hand = { $hand }. gjöf
    .waiting = Ekki hafinn
    .bots = Tölvuspilarar
    .all = Sýna alla ({ $count })
forget = Fjarlægja úr þessu tæki
    .warning = Þetta tæki missir sætið sitt í leiknum. Leikurinn sjálfur geymist áfram á þjóninum.
    .confirm = Fjarlægja

settings = Stillingar
language = Tungumál
    .en = English
    .is = Íslenska
    .note = Íslenski textinn er skrifaður af mállíkani og enginn með íslensku að móðurmáli hefur lesið hann yfir.
speed = Hraði
    .tap = Bíða eftir mér
    .slow = Hægt
    .normal = Venjulega
    .fast = Hratt
    .instant = Engin bið
theme = Útlit
    .auto = Eins og tækið
    .light = Ljóst
    .dark = Dökkt
four-colours = Hver sort í sínum lit
sound = Hljóð
`,"./is/table.ftl":`your-turn = Þú átt leik
menu = Valmynd
players = Spilarar
partners = Félagar
practice = Æfingaborð.
take-back = Taka upp
put-aside = Geyma leikinn
download-record = Sækja leikskrána
new-game = Nýr leikur
watch = Horfa á
watching = Áhorfandi
    .next-deal = Með í næstu gjöf
    .note = Þú ert að horfa á. Þú getur tekið við af tölvuspilara í næstu gjöf.
    .seated = Þú sest við borðið í næstu gjöf.
connecting = Tengist
reconnecting = Ekkert samband. Reyni aftur…
gone-unknown-table = Þetta borð er ekki til
    .note = Leiknum var eytt eða tengillinn er ekki heill.
gone-bad-token = Þú átt ekki lengur þetta sæti
    .note = Þú fórst frá borðinu eða gestgjafinn setti tölvuspilara í sætið.

invite = Bjóða vinum
    .note = Sendu þennan tengil eða láttu þau beina myndavél símans að kóðanum.
    .link = Tengill á þetta borð
    .qr = QR-kóði tengilsins
loopback-only =
    Vinir komast ekki að þessu borði því þjónninn hlustar aðeins á þessari tölvu. Til að opna hann fyrir
    heimanetinu skaltu stöðva hann og ræsa svona. Borðið bíður á meðan.
personal-link = Flytja í annað tæki
    .note = Opnaðu þennan tengil í hinu tækinu til að spila þaðan líka. Haltu honum fyrir þig: hann sýnir spilin þín.
    .loopback = Þjónninn hlustar aðeins á þessari tölvu svo tengillinn virkar bara hér.
claim-another = Þetta tæki á þegar annað sæti við borðið og getur aðeins haldið einu.
    .keep = Halda mínu sæti
    .replace = Taka sæti tengilsins

seats = Sæti
    .choose = Veldu þér sæti
    .waiting =
        { $free ->
            [1] Eitt sæti er enn laust.
           *[other] Enn eru { $free } sæti laus.
        }
seat-free = Laust sæti
seat-bot = Tölva · { $level }
seat-next = { $name } sest í næstu gjöf
sit-here = Setjast
host = Gestgjafi
    .start = Byrja með tölvuspilurum í lausu sætunum
    .add-bot = Tölva
    .free = Losa
    .remove = Vísa frá
allow-hints = Leyfa vísbendingar
    .on = Gestgjafinn leyfir vísbendingar.
    .off = Gestgjafinn leyfir ekki vísbendingar.
leave = Fara frá borðinu
    .warning = Þú gefur sætið eftir fyrir fullt og allt. Viljirðu koma aftur skaltu frekar geyma leikinn.
    .confirm = Fara
delete = Eyða leiknum
    .warning = Leiknum, leikskránni og spjallinu verður eytt hjá öllum. Það verður ekki aftur tekið.
    .confirm = Eyða
stand-in = Láta tölvu spila
    .away = { $name } er fjarverandi.
    .idle = { $name } hefur ekki leikið um stund.
    .yours = Tölva spilar fyrir þig.
    .reclaim = Ég tek við
chat = Spjall
    .lines = Skilaboð
    .empty = Enginn hefur sagt neitt enn.
    .message = Skilaboð þín
    .send = Senda
    .mute = Þagga spjallið

score = Stig { $ours }–{ $theirs }, upp í { $target }
round = Umferð { $round } af { $rounds }
    .extra = Aukaumferð
    .hand = Gjöf { $hand } af 3
sheet = Stigablað
    .hand = Gjöf
    .total = Alls
    .titles = Titlar
    .review = Fara yfir { $hand }. gjöf
    .alkort = Liðið sem fyrst kemst upp í { $target } vinnur.
    .treikort = Flestir páfatitlar ráða, síðan flestir slagir. Spilað er þar til einhver hefur hlotið titil.
standings = Staðan
    .thirteen = Að páfatign
    .titles = Titlar
    .tricks = Slagir alls
    .target = stig; { $target } til sigurs
mukur = Múkur
stroka = Stroka
hand-won =
    { $count ->
        [1] { $names } vinnur gjöfina
       *[other] { $names } vinna gjöfina
    }
    .you = Þú vinnur gjöfina
    .we = Þú og { $names } vinnið gjöfina
hand-score = Slagir: { $won } gegn { $lost }. Það gefur eitt stig.
hand-run = Fyrstu { $run } slagirnir í röð gefa { $run } stig.
hand-over = Gjöf { $hand } af 3 er lokið
    .left =
        { $left ->
            [1] Eftir eina gjöf enn ræðst hver verður páfi.
           *[other] Eftir tvær gjafir enn ræðst hver verður páfi.
        }
no-pope = Enginn páfi að sinni
    .detail = Enginn náði þrettán slögum í gjöfunum þremur.
pope-rises = { $name } er páfi!
    .you = Þú ert páfi!
pope-stays = { $name } er áfram páfi
    .you = Þú ert áfram páfi
pope-falls = { $name } er ekki lengur páfi
    .you = Þú ert ekki lengur páfi
pope-earned = { $name } fær titil. Slagir í þremur gjöfum: { $tricks }.
    .you = Þú færð titil. Slagir í þremur gjöfum: { $tricks }.
match-won =
    { $count ->
        [1] { $names } vinnur leikinn
       *[other] { $names } vinna leikinn
    }
    .you = Þú vinnur leikinn!
    .we = Þú og { $names } vinnið leikinn!
next = Næst
    .hand = Næsta gjöf
    .round = Næsta umferð
    .result = Úrslit
review = Fara yfir
    .share = Fara yfir og deila
rematch = Annar leikur
    .waiting = Gefið hefur verið í annan leik og hin bíða eftir þér.
    .watch = Horfa á næsta leik
`}),ih=``,ah=e=>ih+e+ih;function oh(e){let t=new rm(e,{useIsolating:!1,functions:{CARD:([e])=>ah(String(e?.valueOf()))}});for(let[n,r]of Object.entries(rh))n.startsWith(`./${e}/`)&&t.addResource(new th(r));return t}var sh={en:oh(`en`),is:oh(`is`)};function ch(e){let[t=``,n]=e.split(`.`),r=sh[Q.language].getMessage(t);return n?r?.attributes[n]:r?.value}var lh=e=>!!ch(e);function $(e,t){let n=ch(e),r=n?[]:[Error(`there is no such message`)],i=n?sh[Q.language].formatPattern(n,t,r):e;for(let t of r)console.error(`message ${e}: ${t.message}`);return i.replaceAll(`
`,` `)}var uh=e=>e.split(ih),dh=e=>Number(e.charAt(0))||e.charAt(0),fh=e=>$(`card-name`,{rank:dh(e),suit:e.charAt(1)}),ph=e=>$(`rank-letter`,{rank:dh(e)}),mh=e=>uh(e).map((e,t)=>t%2?fh(e):e).join(``),hh=e=>e.length>1?$(`list`,{most:e.slice(0,-1).join(`, `),last:e.at(-1)??``}):e.join(),gh={back:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,close:`M6 6l12 12M18 6L6 18`,menu:`M4 7h16M4 12h16M4 17h16`,home:`M3 12l9-8 9 8M6 10v10h12V10M10 20v-5h4v5`,ladder:`M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10`,chat:`M4 5h16v11h-9l-5 4v-4H4z`,undo:`M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4`,trick:`M10 4h10v14H10zM7 7H4v14h10`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4`,book:`M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13`,sliders:`M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6`,friends:`M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6M19 15c2 1 3 3 3 5`,sheet:`M5 3h14v18H5zM5 9h14M12 9v12`,link:`M10 14l4-4M11 6l2-2a4.5 4.5 0 017 7l-2 2M13 18l-2 2a4.5 4.5 0 01-7-7l2-2`,download:`M12 4v11M7 11l5 5 5-5M5 20h14`,leave:`M10 4H5v16h5M10 12h10M16 8l4 4-4 4`,bin:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13`,eye:`M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6`,graph:`M4 4v16h16M8 15l4-6 3 3 5-6`,school:`M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5`,puzzle:`M4 8h5c-2-6 7-6 5 0h4v4c6-2 6 7 0 5v4H4z`,check:`M5 13l5 5 9-11`,mitre:`M7 21C4 14 5 8 12 2c7 6 8 12 5 19zM12 8v8M9 11h6`},_h=sl(`<svg viewBox="0 0 24 24" aria-hidden="true" class="svelte-123hemx"><path></path></svg>`);function vh(e,t){var n=_h(),r=F(n);L(()=>Z(r,`d`,gh[t.name])),G(e,n)}var yh=sl(`<svg aria-hidden="true" class="svelte-r9fgf"><pattern x="50%" width="40" height="26" patternUnits="userSpaceOnUse"><path transform="translate(20 13) scale(.18)"></path><path d="M0 9l4 4-4 4zM40 9l-4 4 4 4z" fill="#d9704f"></path></pattern><rect width="100%" height="26"></rect></svg>`);function bh(e){let t=ll();var n=yh(),r=N(n),i=N(r);et(),E(r);var a=I(r);E(n),L(()=>{Z(r,`id`,t),Z(i,`d`,Cf),Z(a,`fill`,`url(#${t})`)}),G(e,n)}var xh=U(`<label><input type="radio" class="svelte-1sp66uj"/> </label>`),Sh=U(`<p class="note svelte-1sp66uj"> </p>`),Ch=U(`<fieldset class="svelte-1sp66uj"><legend class="svelte-1sp66uj"> </legend> <div class="row even svelte-1sp66uj"></div> <!></fieldset>`);function wh(e,t){let n=ll();D(t,!0);var r=Ch(),i=N(r),a=F(i,!0),o=I(i,2);Y(o,20,()=>t.values,e=>e,(e,r)=>{var i=xh(),a=N(i);pd(a);var o=I(a);E(i),L(e=>{X(i,1,J([`button`,{primary:r===t.value}]),`svelte-1sp66uj`),Z(a,`name`,n),hd(a,r===t.value),K(o,` ${e??``}`)},[()=>t.label(r)]),V(`change`,a,()=>t.onchange(r)),G(e,i)}),E(o);var s=I(o,2),c=e=>{var n=Sh(),r=F(n,!0);L(()=>K(r,t.note)),G(e,n)};q(s,e=>{t.note&&e(c)}),E(r),L(()=>K(a,t.legend)),G(e,r),O()}H([`change`]);var Th=U(`<div class="foot row even svelte-1v9wgu6"><!></div>`),Eh=U(`<dialog closedby="any" class="svelte-1v9wgu6"><div class="head svelte-1v9wgu6"><h2 class="svelte-1v9wgu6"> </h2> <button class="button quiet"><!></button></div> <div class="body stack svelte-1v9wgu6" tabindex="0" role="group"><!></div> <!></dialog>`);function eg(e,t){let n=ll();D(t,!0);function r(e){let t=document.activeElement;return e.showModal(),e.querySelector(`[data-first]`)?.focus(),()=>t instanceof HTMLElement&&t.focus()}var i=Eh(),a=N(i),o=N(a),s=F(o,!0),c=I(o,2);vh(N(c),{name:`close`}),E(c),E(a);var l=I(a,2);vu(N(l),()=>t.children),E(l);var u=I(l,2),d=e=>{var n=Th();vu(N(n),()=>t.actions),E(n),G(e,n)};q(u,e=>{t.actions&&e(d)}),E(i),sd(i,()=>r),L(e=>{Z(i,`aria-labelledby`,n),Z(o,`id`,n),K(s,t.title),Z(c,`aria-label`,e),Z(l,`aria-labelledby`,n)},[()=>$(`close`)]),wc(`close`,i,function(...e){t.onclose?.apply(this,e)}),V(`click`,c,function(...e){t.onclose?.apply(this,e)}),G(e,i),O()}H([`click`]);var tg=U(`<label class="svelte-eppiau"><input type="checkbox" class="svelte-eppiau"/> </label>`);function ng(e,t){D(t,!0);var n=tg(),r=N(n);pd(r);var i=I(r);E(n),L(()=>{hd(r,t.checked),K(i,` ${t.label??``}`)}),V(`change`,r,e=>t.onchange(e.currentTarget.checked)),G(e,n),O()}H([`change`]);var rg=U(`<!> <!> <!> <!> <!>`,1);function ig(e,t){D(t,!0);{let n=k(()=>$(`settings`));eg(e,{get title(){return B(n)},get onclose(){return t.onclose},children:(e,t)=>{var n=rg(),r=P(n);{let e=k(()=>$(`language`)),t=k(()=>$(`language.note`));wh(r,{get legend(){return B(e)},get values(){return gf},get value(){return Q.language},label:e=>$(`language.${e}`),onchange:e=>yf({language:e}),get note(){return B(t)}})}var i=I(r,2);{let e=k(()=>$(`speed`)),t=k(()=>Object.keys(vf));wh(i,{get legend(){return B(e)},get values(){return B(t)},get value(){return Q.speed},label:e=>$(`speed.${e}`),onchange:e=>yf({speed:e})})}var a=I(i,2);{let e=k(()=>$(`theme`));wh(a,{get legend(){return B(e)},get values(){return _f},get value(){return Q.theme},label:e=>$(`theme.${e}`),onchange:e=>yf({theme:e})})}var o=I(a,2);{let e=k(()=>$(`four-colours`));ng(o,{get label(){return B(e)},get checked(){return Q.fourColours},onchange:e=>yf({fourColours:e})})}var s=I(o,2);{let e=k(()=>$(`sound`));ng(s,{get label(){return B(e)},get checked(){return Q.sound},onchange:e=>yf({sound:e})})}G(e,n)},$$slots:{default:!0}})}O()}var ag=U(`<button class="button quiet"><!></button> <!>`,1);function og(e,t){D(t,!0);let n=j(!1);var r=ag(),i=P(r);vh(N(i),{name:`sliders`}),E(i);var a=I(i,2),o=e=>{ig(e,{onclose:()=>M(n,!1)})};q(a,e=>{B(n)&&e(o)}),L(e=>Z(i,`aria-label`,e),[()=>$(`settings`)]),V(`click`,i,()=>M(n,!0)),G(e,r),O()}H([`click`]);var sg=sl(`<circle r="50" fill="#a8650a"></circle><path transform="scale(.72)" fill="#fff8e1"></path>`,1),cg=sl(`<path d="M-36 0 0-30 36 0M-36 34 0 4 36 34" fill="none" stroke="#a8650a" stroke-width="16"></path>`),lg=sl(`<circle r="50" fill="#14707a"></circle><path d="M10-38-24 7h20l-6 31L24-7H4z" fill="#fff"></path>`,1);function ug(e,t){var n=W(),r=P(n),i=e=>{var t=sg(),n=I(P(t));L(()=>Z(n,`d`,Cf)),G(e,t)},a=e=>{G(e,cg())},o=e=>{var t=lg();et(),G(e,t)};q(r,e=>{t.mark===`top`?e(i):t.mark===`high`?e(a,1):e(o,-1)}),G(e,n)}var dg=sl(`<g transform="translate(23 115) scale(.31)"><!></g>`),fg=sl(`<path opacity=".85"></path>`),pg=sl(`<text x="23" y="42" class="svelte-gr15lc"> </text><path transform="translate(6 51) scale(.34)"></path><!><g class="art"><!><path transform="translate(48 84) scale(.45)"></path></g>`,1),mg=sl(`<path fill="none" stroke="#f6efe0" stroke-width="3"></path>`),hg=sl(`<rect x="6" y="6" width="88" height="128" rx="5" fill="#9c3a2a"></rect><g fill="#f6efe0"><path transform="translate(50 70) scale(.6)"></path><!></g>`,1),gg=sl(`<svg viewBox="0 0 100 140" aria-hidden="true"><rect x=".5" y=".5" width="99" height="139" rx="9"></rect><!></svg>`);function _g(e,t){D(t,!0);let n=tf(t,`mark`,3,null),r={K:`M54 50 51 22l11 11 8-17 8 17 11-11-3 28zM54 53h32v5H54z`,Q:`M55 50 51 30q9 2 12 10 1-12 7-19 6 7 7 19 3-8 12-10l-4 20zM55 53h30v5H55zM70 11l4 4-4 4-4-4z`,J:`M54 50q0-24 16-28 16 4 16 28zM52 53h36v5H52zM70 11l5 5-5 5-5-5z`},i=k(()=>t.card&&r[t.card.charAt(0)]);var a=gg(),o=N(a),s=I(o),c=e=>{var r=pg(),a=P(r),o=F(a,!0),s=I(a),c=I(s),l=e=>{var t=dg();ug(N(t),{get mark(){return n()}}),E(t),G(e,t)};q(c,e=>{n()&&e(l)});var u=I(c),d=N(u),f=e=>{var t=fg();L(()=>Z(t,`d`,B(i))),G(e,t)};q(d,e=>{B(i)&&e(f)});var p=I(d);E(u),L((e,t,n)=>{K(o,e),Z(s,`d`,t),Z(p,`d`,n)},[()=>ph(t.card),()=>Sf(t.card),()=>Sf(t.card)]),G(e,r)},l=e=>{var t=hg(),n=I(P(t)),r=N(n);Y(I(r),16,()=>[20,120],e=>e,(e,t)=>{var n=mg();L(()=>Z(n,`d`,`M14 ${t+4}${`l6-8 6 8`.repeat(6)??``}`)),G(e,n)}),E(n),L(()=>Z(r,`d`,Cf)),G(e,t)};q(s,e=>{t.card?e(c):e(l,-1)}),E(a),L(e=>{X(a,0,e,`svelte-gr15lc`),X(o,0,J([`paper`,n()]),`svelte-gr15lc`)},[()=>J(t.card&&`suit-${t.card.charAt(1)}`)]),G(e,a),O()}var vg=class extends Error{code;args;constructor(e,t=e,n={}){super(t),this.code=e,this.args=n}},yg=15e3;async function bg(e,t,{body:n,token:r}={}){let i=await fetch(`api/${t}`,{method:e,headers:{...n!==void 0&&{"Content-Type":`application/json`},...r&&{Authorization:`Bearer ${r}`}},body:JSON.stringify(n),signal:AbortSignal.timeout(yg)}).catch(()=>null);if(i?.ok)return i;let a=(await i?.json().catch(()=>void 0))?.error;throw a?new vg(a.code,a.message,a.args):new vg(`offline`)}async function xg(e,t,n){return(await bg(e,t,n)).json()}var Sg;function Cg(){return Sg??=xg(`GET`,`games`).catch(e=>{throw Sg=void 0,e})}async function wg(e){let t=(await Cg()).games.find(t=>t.game===e);if(!t)throw Error(`the server has no game ${e}`);return t}var Tg={alkort:[`alkort`,`alkort-traditional`,`alkort-two`],treikort:[`treikort`,`treikort-traditional`]},Eg=e=>Tg.treikort.includes(e)?`treikort`:`alkort`;function e_(e,t,n=e=>$(`seat-${e}`)){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`&&[`seat`,`to`,`dealer`,`expected`].includes(e)?n(i):typeof i==`number`?i:String(i);let i=$(`error-${e}`,r),a=t.move?`move`:t.hand?`hand`:null;return a?$(`fault-at-${a}`,{...r,cause:i}):i}function t_(e){return e instanceof vg?lh(`error-${e.code}`)?e_(e.code,e.args):$(`error-unexpected`,{detail:e.message}):$(`error-unexpected`,{detail:String(e)})}var n_=U(`<span role="img"> <svg viewBox="0 0 100 100" class="svelte-hueecx"><path></path></svg></span>`);function r_(e,t){D(t,!0);let n=tf(t,`mark`,3,null),r=tf(t,`gone`,3,!1);var i=n_(),a=N(i,!0),o=F(I(a));E(i),L((e,t,n,r)=>{X(i,1,e,`svelte-hueecx`),Z(i,`aria-label`,t),K(a,n),Z(o,`d`,r)},[()=>J([`chip`,`suit-${t.card.charAt(1)}`,n(),{gone:r()}]),()=>fh(t.card),()=>ph(t.card),()=>Sf(t.card)]),G(e,i),O()}var i_=U(`<span class="svelte-160dsid"><!> </span>`);function a_(e,t){D(t,!0);let n=/^[.,:!]*/,r=k(()=>uh(t.text));var i=W();Y(P(i),17,()=>B(r),au,(e,t,i)=>{var a=W(),o=P(a),s=e=>{var a=i_(),o=N(a);r_(o,{get card(){return B(t)}});var s=I(o,1,!0);E(a),L(e=>K(s,e),[()=>B(r)[i+1]?.match(n)?.[0]]),G(e,a)},c=e=>{var r=cl();L(e=>K(r,e),[()=>i?B(t).replace(n,``):B(t)]),G(e,r)};q(o,e=>{i%2?e(s):e(c,-1)}),G(e,a)}),G(e,i),O()}var o_=U(`<label class="field"> <input data-first="" required="" pattern=".*\\S.*" autocomplete="nickname"/></label>`);function s_(e,t){D(t,!0);var n=o_(),r=N(n),i=I(r);pd(i),E(n),L(e=>{K(r,`${e??``} `),md(i,Q.name)},[()=>$(`your-name`)]),V(`input`,i,e=>yf({name:e.currentTarget.value})),G(e,n),O()}H([`input`]);var c_=()=>location.hash.split(`/`).slice(1),l_=Er({parts:c_()});addEventListener(`hashchange`,()=>l_.parts=c_());function u_(e){location.hash=`#/${e}`}var d_=Er({words:null});async function f_(e){d_.words=null;try{return await e(),!0}catch(e){return d_.words=()=>t_(e),!1}}addEventListener(`hashchange`,()=>d_.words=null);var p_=!1;async function m_(e){p_||=(p_=!0,await f_(async()=>{let{id:t,token:n}=await xg(`POST`,`tables`,{body:{name:Q.name.trim(),...await e()}});tp(t,{token:n}),u_(`t/${t}`)}),!1)}var h_=(e,t,n)=>Object.fromEntries(e.map(e=>[e,e===t?`human`:n])),g_=({game:e,rules:t},n,r=Q.level)=>m_(async()=>{let{seats:i}=await wg(e);return{game:e,rules:t,seats:h_(i,`N`,n===`bots`?r:`human`),hints:n===`bots`}}),__=U(`<p class="note svelte-1cqg1xx"><!></p>`),v_=U(`<!> <!>`,1),y_=U(`<label class="field"> <input type="number" required="" min="1" max="100"/></label>`),b_=U(`<!> <!> <!>`,1),x_=U(`<button class="button primary"> </button>`),S_=U(`<details><summary class="svelte-1cqg1xx"> </summary> <div class="stack"><!></div></details>`),C_=U(`<p role="alert"> </p>`),w_=U(`<form class="stack"><!> <!></form>`);function T_(e,t){let n=ll();D(t,!0);let r=(e,n)=>{let r=()=>(n?.()).games,c=()=>(n?.()).levels,l=k(()=>({...r().find(({game:e})=>e===B(a).game)?.rules,...B(a).rules}));var u=b_(),d=P(u);{let e=k(()=>$(`rule-set`)),n=k(()=>$(`game-${B(a).game}.about`));wh(d,{get legend(){return B(e)},get values(){return Tg[t.family]},get value(){return B(a).game},label:e=>$(`game-${e}.short`),onchange:e=>o({game:e,rules:{}}),get note(){return B(n)}})}var f=I(d,2);{let e=k(()=>$(`level`)),t=k(()=>c().filter(e=>e!==`random`));wh(f,{get legend(){return B(e)},get values(){return B(t)},get value(){return Q.level},label:e=>$(`level-${e}`),onchange:e=>yf({level:e})})}Y(I(f,2),17,()=>Object.entries(B(l)),([e,t])=>e,(e,t)=>{let n=Tt(()=>_(B(t),2)),r=()=>B(n)[0],a=()=>B(n)[1];var o=W(),c=P(o),l=e=>{var t=v_(),n=P(t);{let e=k(()=>$(`house-${r()}`)),t=k(()=>String(a()));wh(n,{get legend(){return B(e)},get values(){return i[r()]},get value(){return B(t)},label:e=>$(`house-${r()}.${e}`),onchange:e=>s(r(),e)})}var o=I(n,2),c=e=>{var t=__(),n=N(t);{let e=k(()=>$(`house-ranking.${a()}-order`));a_(n,{get text(){return B(e)}})}E(t),G(e,t)};q(o,e=>{r()===`ranking`&&e(c)}),G(e,t)},u=e=>{var t=y_(),n=N(t),i=I(n);pd(i),E(t),L(e=>{K(n,`${e??``} `),md(i,a())},[()=>$(`house-${r()}`)]),V(`input`,i,({currentTarget:e})=>e.checkValidity()&&s(r(),e.valueAsNumber)),G(e,t)};q(c,e=>{r()===`ranking`||r()===`tribute`?e(l):e(u,-1)}),G(e,o)}),G(e,u)},i={ranking:[`king-high`,`two-high`,`reversed`],tribute:[`first-hand`,`every-hand`]},a=k(()=>Q.rules[t.family]),o=e=>yf({rules:{...Q.rules,[t.family]:e}}),s=(e,t)=>o({game:B(a).game,rules:{...B(a).rules,[e]:t}});function c(e){e.preventDefault(),g_(B(a),t.against)}{let i=e=>{var r=x_(),i=F(r,!0);L(e=>{Z(r,`form`,n),K(i,e)},[()=>$(t.against===`friends`?`play.create`:`play.${t.family}`)]),G(e,r)},a=k(()=>t.against===`friends`?$(`play.friends`):$(`options`));eg(e,{get title(){return B(a)},get onclose(){return t.onclose},actions:i,children:(e,i)=>{var a=w_(),o=N(a),s=e=>{s_(e,{})};q(o,e=>{t.against===`friends`&&e(s)}),Sl(I(o,2),Cg,null,(e,n)=>{var i=W(),a=P(i),o=e=>{var t=S_(),i=N(t),a=F(i,!0),o=I(i,2),s=N(o);r(s,()=>B(n)),E(o),E(t),L(e=>K(a,e),[()=>$(`options`)]),G(e,t)},s=e=>{r(e,()=>B(n))};q(a,e=>{t.against===`friends`?e(o):e(s,-1)}),G(e,i)},(e,t)=>{var n=C_(),r=F(n,!0);L(e=>K(r,e),[()=>t_(B(t))]),G(e,n)}),E(a),L(()=>Z(a,`id`,n)),wc(`submit`,a,c),G(e,a)},$$slots:{actions:!0,default:!0}})}O()}H([`input`]);var E_=U(`<div class="svelte-cj7ywr"><!></div>`),e1=U(`<section class="panel svelte-cj7ywr"><div class="about svelte-cj7ywr"><div><h2 class="svelte-cj7ywr"> </h2> <p class="svelte-cj7ywr"> </p></div> <div class="cards svelte-cj7ywr"></div></div> <div class="row even svelte-cj7ywr"><button class="button primary svelte-cj7ywr"> </button> <button class="button svelte-cj7ywr"> </button></div> <div class="row more svelte-cj7ywr"><a class="button quiet learn svelte-cj7ywr"><!> </a> <a class="button quiet svelte-cj7ywr"> </a> <button class="button quiet svelte-cj7ywr"> </button></div></section> <!>`,1);function t1(e,t){let n=ll();D(t,!0);let r={alkort:[`KD`,`2H`,`4C`],treikort:[`QC`,`2S`,`KD`]},i=j(null),a=k(()=>Q.rules[t.family]);var o=e1(),s=P(o),c=N(s),l=N(c),u=N(l),d=F(u,!0),f=F(I(u,2),!0);E(l);var p=I(l,2);Y(p,20,()=>r[t.family],e=>e,(e,t)=>{var n=E_();_g(N(n),{get card(){return t},mark:`top`}),E(n),G(e,n)}),E(p),E(c);var m=I(c,2),h=N(m),g=F(h,!0),_=I(h,2),v=F(_,!0);E(m);var y=I(m,2),b=N(y),x=N(b);vh(x,{name:`school`});var S=I(x,1,!0);E(b);var C=I(b,2),ee=F(C,!0),te=I(C,2),ne=F(te,!0);E(y),E(s);var re=I(s,2),ie=e=>{T_(e,{get family(){return t.family},get against(){return B(i)},onclose:()=>M(i,null)})};q(re,e=>{B(i)&&e(ie)}),L((e,r,i,o,c,l,p)=>{Z(s,`aria-labelledby`,n),Z(u,`id`,n),K(d,e),K(f,r),K(g,i),K(v,o),Z(b,`href`,`#/learn/${t.family??``}`),K(S,c),Z(C,`href`,`#/rules/${B(a).game??``}`),K(ee,l),K(ne,p)},[()=>$(`game-${B(a).game}`),()=>$(`game-${B(a).game}.about`),()=>$(`play.${t.family}`),()=>$(`play.friends`),()=>$(`learn`),()=>$(`rules`),()=>$(`options`)]),V(`click`,h,()=>g_(B(a),`bots`)),V(`click`,_,()=>M(i,`friends`)),V(`click`,te,()=>M(i,`bots`)),G(e,o),O()}H([`click`]);var n1=sl(`<svg viewBox="0 0 1200 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true" class="svelte-xhfasi"><circle class="sun svelte-xhfasi" cx="700" cy="92" r="26"></circle><g class="lights svelte-xhfasi"><path d="M0 60C200 0 330 80 520 40S820 20 940 45 1120 30 1200 10"></path><path d="M0 84C160 40 380 100 560 62S800 50 960 70 1130 60 1200 44"></path></g><path class="far svelte-xhfasi" d="M0 160V104l70-24 60 14 70-40h110l70 48 60-8 42-34h84l70 52 60 6 56-22 34-38 30 30 70 22 80-44h120l60 36 54-10v68z"></path><path class="snow svelte-xhfasi" d="M176 68l24-14h110l22 15-26-4-16 9-22-9-26 8-22-9-22 7zM465 74l17-14h84l20 15-22-5-14 9-18-9-18 8-16-8zM771 75l15-17 16 16-10-3-6 7-6-7z"></path><path class="near svelte-xhfasi" d="M0 160v-34c120-22 210 4 330 10s170-8 260 0 130 8 200-4 260-20 410 2v26z"></path><g transform="translate(488 112)"><path d="M-22 24Q-10 6 0 0q10 6 22 24z" fill="#4c7046"></path><path d="M-10 24V12L0 2l10 10v12z" fill="#1d2b31"></path><path d="M-11 12 0 1l11 11M0 1v-9M-3-5h6" fill="none" stroke="#f6efe0" stroke-width="1.6"></path><path d="M-2.5 24v-9h5v9z" fill="#d9704f"></path></g></svg>`),r1=U(`<li class="svelte-vjryv2"><a class="svelte-vjryv2"><b> </b> <span class="note clip"> </span></a> <button class="button quiet svelte-vjryv2"><!></button></li>`),i1=U(`<button class="button quiet"> </button>`),a1=U(`<section class="stack svelte-vjryv2"><h2 class="svelte-vjryv2"> </h2> <ul class="plain panel svelte-vjryv2"></ul> <!></section>`),o1=U(`<button class="button" data-first=""> </button> <button class="button danger"> </button>`,1),s1=U(`<p> </p>`),c1=U(`<!> <!>`,1);function l1(e,t){D(t,!0);let n=j(!1),r=j(null);function i({hand:e=0,friends:t=[],outcome:n,updated:r}){return[n?$(`saved.${n}`):e?$(`saved.hand`,{hand:e}):$(`saved.waiting`),t.length?hh(t):$(`saved.bots`),new Date(r).toLocaleDateString(Q.language,{day:`numeric`,month:`short`})].join(` · `)}var a=c1(),o=P(a),s=e=>{var a=a1(),o=N(a),s=F(o,!0),c=I(o,2);Y(c,21,()=>B(n)?t.matches:t.matches.slice(0,3),e=>e.id,(e,t)=>{var n=r1(),a=N(n),o=N(a),s=F(o,!0),c=F(I(o,2),!0);E(a);var l=I(a,2);vh(N(l),{name:`bin`}),E(l),E(n),L((e,n,r)=>{Z(a,`href`,`#/t/${B(t).id??``}`),K(s,e),K(c,n),Z(l,`aria-label`,r)},[()=>$(`game-${B(t).game??`alkort`}`),()=>i(B(t)),()=>$(`forget`)]),V(`click`,l,()=>M(r,B(t).id,!0)),G(e,n)}),E(c);var l=I(c,2),u=e=>{var r=i1(),i=F(r,!0);L(e=>K(i,e),[()=>$(`saved.all`,{count:t.matches.length})]),V(`click`,r,()=>M(n,!0)),G(e,r)};q(l,e=>{t.matches.length>3&&!B(n)&&e(u)}),E(a),L(()=>K(s,t.title)),G(e,a)};q(o,e=>{t.matches.length&&e(s)});var c=I(o,2),l=e=>{let n=k(()=>B(r));{let i=e=>{var i=o1(),a=P(i),o=F(a,!0),s=I(a,2),c=F(s,!0);L((e,t)=>{K(o,e),K(c,t)},[()=>$(`cancel`),()=>$(`forget.confirm`)]),V(`click`,a,()=>M(r,null)),V(`click`,s,()=>function(e){np(e),M(r,null),t.onchange()}(B(n))),G(e,i)},a=k(()=>$(`forget`));eg(e,{get title(){return B(a)},onclose:()=>M(r,null),actions:i,children:(e,t)=>{var n=s1(),r=F(n,!0);L(e=>K(r,e),[()=>$(`forget.warning`)]),G(e,n)},$$slots:{actions:!0,default:!0}})}};q(c,e=>{B(r)&&e(l)}),G(e,a),O()}H([`click`]);var u1=U(`<header class="svelte-1phuqyy"><div class="top svelte-1phuqyy"><h1 class="svelte-1phuqyy"><svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-1phuqyy"><path></path></svg>Alkort</h1> <button class="button quiet"> </button> <!> <p class="svelte-1phuqyy"> </p></div> <!> <!></header> <main class="svelte-1phuqyy"><!> <!> <!> <nav class="row even svelte-1phuqyy"><a class="button svelte-1phuqyy" href="#/puzzles/daily"><!> </a> <a class="button svelte-1phuqyy" href="#/puzzles"> </a> <a class="button svelte-1phuqyy" href="#/learn"><!> </a> <a class="button svelte-1phuqyy" href="#/import"><!> </a></nav> <!></main> <footer class="note svelte-1phuqyy"> </footer>`,1);function d1(e,t){D(t,!0);let n=j(rp()),r=()=>void M(n,rp()),i=k(()=>Q.language===`en`?`is`:`en`);var a=u1();od(`1phuqyy`,e=>{_a(e=>{ti.title=e??``},[()=>$(`site-title`)])}),wc(`storage`,ei,r);var o=P(a),s=N(o),c=N(s),l=F(N(c));et(),E(c);var u=I(c,2),d=F(u,!0),f=I(u,2);og(f,{});var p=F(I(f,2),!0);E(s);var m=I(s,2);(function(e){G(e,n1())})(m,{}),bh(I(m,2),{}),E(o);var h=I(o,2),g=N(h);t1(g,{family:`alkort`});var _=I(g,2);t1(_,{family:`treikort`});var v=I(_,2);{let e=k(()=>$(`saved.unfinished`)),t=k(()=>B(n).filter(({outcome:e})=>!e));l1(v,{get title(){return B(e)},get matches(){return B(t)},onchange:r})}var y=I(v,2),b=N(y),x=N(b);vh(x,{name:`puzzle`});var S=I(x,1,!0);E(b);var C=I(b,2),ee=F(C,!0),te=I(C,2),ne=N(te);vh(ne,{name:`school`});var re=I(ne,1,!0);E(te);var ie=I(te,2),ae=N(ie);vh(ae,{name:`graph`});var oe=I(ae,1,!0);E(ie),E(y);var se=I(y,2);{let e=k(()=>$(`saved.finished`)),t=k(()=>B(n).filter(({outcome:e})=>e));l1(se,{get title(){return B(e)},get matches(){return B(t)},onchange:r})}E(h);var ce=F(I(h,2),!0);L((e,t,n,r,a,o,s,c)=>{Z(l,`d`,Cf),Z(u,`lang`,B(i)),K(d,e),K(p,t),Z(y,`aria-label`,n),K(S,r),K(ee,a),K(re,o),K(oe,s),K(ce,c)},[()=>$(`language.${B(i)}`),()=>$(`tagline`),()=>$(`get-better`),()=>$(`puzzles.daily`),()=>$(`puzzles.all`),()=>$(`lessons`),()=>$(`import`),()=>$(`language.note`)]),V(`click`,u,()=>yf({language:B(i)})),G(e,a),O()}H([`click`]);var f1=e=>pf(`progress`)[e]??[];function p1(e,t){mf(`progress`,{[e]:[...new Set([...f1(e),t])]})}var m1=U(`<header><nav class="svelte-1f8rqm3"><a class="button quiet" href="#/"><!> </a> <!></nav> <!></header> <main class="stack svelte-1f8rqm3"><h1 tabindex="-1" class="svelte-1f8rqm3"> </h1> <!></main>`,1);function h1(e,t){D(t,!0);function n(e){e.focus(),scrollTo(0,0)}var r=m1();od(`1f8rqm3`,e=>{_a(()=>{ti.title=`${t.title??``} · Alkort`})});var i=P(r),a=N(i),o=N(a),s=N(o);vh(s,{name:`back`});var c=I(s,1,!0);E(o),og(I(o,2),{}),E(a),bh(I(a,2),{}),E(i);var l=I(i,2),u=N(l),d=F(u,!0);sd(u,()=>n),vu(I(u,2),()=>t.children),E(l),L(e=>{K(c,e),K(d,t.title)},[()=>$(`home`)]),G(e,r),O()}var g1=U(`<p role="alert"><!></p> <button class="button"> </button>`,1);function _1(e,t){D(t,!0);var n=W();Sl(P(n),()=>t.until,null,(e,n)=>{var r=W();vu(P(r),()=>t.children,()=>B(n)),G(e,r)},(e,t)=>{{let n=k(()=>$(`failed`));h1(e,{get title(){return B(n)},children:(e,n)=>{var r=g1(),i=P(r),a=N(i);{let e=k(()=>t_(B(t)));a_(a,{get text(){return B(e)}})}E(i);var o=I(i,2),s=F(o,!0);L(e=>K(s,e),[()=>$(`try-again`)]),V(`click`,o,()=>location.reload()),G(e,r)},$$slots:{default:!0}})}}),G(e,n),O()}H([`click`]);var v1=U(`<span class="step done svelte-f90hmm" role="img"><!></span>`),y1=U(`<span class="step svelte-f90hmm"> </span>`),b1=U(`<li class="svelte-f90hmm"><a class="svelte-f90hmm"><!> </a></li>`),x1=U(`<section class="panel stack"><h2 class="svelte-f90hmm"> </h2> <ol class="plain"></ol> <a class="button primary"> </a></section>`),S1=U(`<p> </p> <!>`,1);function C1(e,t){D(t,!0);let n=f1(`lessons`);{let r=k(()=>$(`lessons`));h1(e,{get title(){return B(r)},children:(e,r)=>{var i=S1(),a=P(i),o=F(a,!0);Y(I(a,2),17,()=>t.courses,({id:e,lessons:t})=>e,(e,t)=>{let r=()=>B(t).id,i=()=>B(t).lessons,a=k(()=>i().filter(e=>n.includes(e)).length);var o=x1(),s=N(o),c=F(s,!0),l=I(s,2);Y(l,22,i,e=>e,(e,t,i)=>{var a=b1(),o=N(a),s=N(o),c=e=>{var t=v1();vh(N(t),{name:`check`}),E(t),L(e=>Z(t,`aria-label`,e),[()=>$(`done`)]),G(e,t)},l=k(()=>n.includes(t)),u=e=>{var t=y1(),n=F(t,!0);L(()=>K(n,B(i)+1)),G(e,t)};q(s,e=>{B(l)?e(c):e(u,-1)});var d=I(s);E(o),E(a),L(e=>{Z(o,`href`,`#/learn/${r()??``}/${B(i)+1}`),K(d,` ${e??``}`)},[()=>$(`lesson-${t}.title`)]),G(e,a)}),E(l);var u=I(l,2),d=F(u,!0);E(o),L((e,t)=>{K(c,e),Z(u,`href`,`#/learn/${r()??``}`),K(d,t)},[()=>$(`course-${r()}`),()=>$(B(a)===i().length?`lessons.again`:B(a)?`continue`:`lessons.start`)]),G(e,o)}),L(e=>K(o,e),[()=>$(`lessons.note`)]),G(e,i)},$$slots:{default:!0}})}O()}var w1={card:650,trick:2300,sweep:450,show:450,notice:2600,draw:1500};function T1({reason:e}){return e?$(`reason-${e.kind}`,{...e}):``}var E1=(e,t)=>e.map(({seat:e,card:n})=>({key:`play-${n}`,seat:e,card:n,from:e,to:t}));function e0(e){return{scene:e,laid:E1(e.trick?.plays??[],null),marked:e.trick?.winner??null,hold:0}}function t0(e,t,n){let r=new s0(e.scene,e.dealt||!t?o0(e):t,n);e.dealt&&r.deal();for(let t of e.events)r.follow(t,e.events);return[...r.beats,{...e0(e.scene),...e.ended&&{ended:e.ended}}]}function n0(e,t,n){return e.flatMap((r,i)=>t0({...r,ended:null},e[i-1]?.scene??t,n))}function r0(e,t){return e.slice(1).flatMap(({events:n,scene:r,cards:i},a)=>t0({dealt:!1,events:n,scene:r,ended:null},e[a]?.scene??null,t).map(e=>({...e,open:i})))}function i0(e){let t=e.findLastIndex(({laid:e,banner:t})=>e.length||t);return t<0?e.length-1:t}function a0(e,t,n){let r=i0(e),i=e[r];if(!i)return[];let a=()=>`${i.caption?.()??``} ${t()}`;return[...e.slice(0,r),{...i,caption:a,tone:n,hold:0,notable:!1}]}function o0({scene:e}){return{...e,trick:null,shown:[],played:[]}}var s0=class{after;who;beats=[];#e;#t=[];constructor(e,t,n){this.after=e,this.who=n,this.#e={...t,turn:null,legal:[]}}deal(){let{dealer:e,hand_number:t}=this.after;if(t>1)return this.#d(w1.draw,{caption:this.#u(`deals`,e,{hand:t})});let n={title:()=>$(`lot-title`),seat:e};this.#d(w1.notice,{banner:n,caption:this.#u(`lot`,e)})}follow(e,t){let{seat:n}=e,r=e===t.findLast(({type:t})=>t===e.type);switch(e.type){case`play`:return this.#n(n,e.card,r);case`trick`:return this.#r(n);case`show`:return this.#i(n,e.card??null),r?this.#a(t):void 0;case`draw`:return this.#t.push({key:`draw-${n}`,seat:n,card:e.card??null,from:null,to:n}),r?this.#o():void 0;case`weak`:return this.#d(w1.draw,{caption:this.#u(`weak`,n)});case`exchange`:{let t={title:this.#u(`exchange-title`,n),cards:e.cards};return this.#d(w1.notice*1.4,{banner:t,caption:this.#u(`exchange`,n),notable:!0}),this.#l(`hand`,`stock`)}case`pass`:{let e=this.after.titles?`pass-tribute`:`pass-stock`;return this.#d(w1.notice,{caption:this.#u(e,n),notable:!0})}case`no-seven`:return this.#d(w1.notice,{caption:this.#u(`no-seven`,n),notable:!0});default:return this.#s(e)}}#n(e,t,n){let r=this.after.trick??this.after.last_trick;if(!r)return;let i=r.plays.slice(0,r.plays.findIndex(e=>e.card===t)+1),a=n&&this.after.trick;this.#t=E1(i,this.after.trick?null:r.winner),this.#e={...this.#e,hand:this.#e.hand.filter(e=>e!==t),shown:this.#e.shown.filter(e=>e.card!==t),played:[...this.#e.played,t],turn:a?this.after.turn:null,trick:a||null};let o=a&&this.after.legal.length?0:w1.card,s=i.some(e=>e.seat===r.winner)?r.winner:null;this.#d(o,{marked:s,aside:this.#u(`plays`,e,{card:t}),sound:`card`})}#r(e){let t=this.after.last_trick;if(!t)return;let n=this.#u(`takes-trick`,e);this.#l(`tricks`,`toward_pope`,`last_trick`),this.#d(w1.trick,{marked:e,caption:()=>`${n()} ${T1(t)}`,sound:`trick`,notable:!0}),this.#c()}#i(e,t){this.#t.push({key:`show-${e}`,seat:e,card:t,from:e,to:e}),this.#d(w1.show,{sound:`card`,...t&&{aside:this.#u(`shows`,e,{card:t})}})}#a(e){let t=this.#t.every(({card:e})=>e),n=e.find(({type:e})=>e===`play`)?.seat??this.after.turn,r=t?n:null,i=r?this.#u(`shown-leads`,r):()=>$(`shown-to-partner`);this.#d(w1.notice,{marked:r,caption:i,notable:!0}),this.#l(`shown`),this.#c()}#o(){let e=this.#t.find(e=>e.card)?.card;this.#l(`stock`),this.#d(w1.draw,{caption:()=>e?$(`draws.you`,{card:e}):$(`draws`),sound:`card`}),this.#l(`hand`),this.#c()}#s({type:e,seat:t,to:n,card:r=null}){let{who:i}=this,a=()=>$(e+(i().you===t?`.you`:i().you===n?`.to-you`:``),{name:i().name(t),to:i().name(n),card:r??``});this.#t=[{key:e,seat:t,card:r,from:t,to:n}],this.#e={...this.#e,hand:this.#e.hand.filter(e=>e!==r)},this.#d(w1.notice,{caption:a,sound:`card`,notable:!0}),n===this.after.seat&&this.#l(`hand`),this.#c()}#c(){let e=this.beats.at(-1)?.caption;this.#t=[],this.#d(w1.sweep,{...e&&{caption:e}})}#l(...e){this.#e={...this.#e,...Object.fromEntries(e.map(e=>[e,this.after[e]]))}}#u(e,t,n){return()=>this.who().about(e,t,n)}#d(e,t){this.beats.push({scene:this.#e,laid:[...this.#t],marked:null,hold:e,...t})}},c0=U(`<div class="slot svelte-14emec0"><div class="card svelte-14emec0"><!></div></div>`),l0=U(`<div class="fan svelte-14emec0" role="img"></div>`);function u0(e,t){D(t,!0);var n=l0();Y(n,20,()=>t.cards,e=>e,(e,n)=>{var r=c0(),i=N(r),a=N(i);{let e=k(()=>wf(t.setup,n));_g(a,{get card(){return n},get mark(){return B(e)}})}E(i),E(r),G(e,r)}),E(n),L(e=>Z(n,`aria-label`,e),[()=>t.cards.map(fh).join(`, `)]),G(e,n),O()}var d0=U(`<div class="panel stack svelte-t6d4qw"><b> </b> <!></div>`),f0=U(`<div class="lot svelte-t6d4qw"><svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-t6d4qw"><path d="M0-48 12 0H-12z" fill="#f2b83c"></path><path d="M0 30 12 0H-12z" fill="#f6efe0"></path><circle r="4" fill="#17495a"></circle></svg> <b> </b></div>`);function p0(e,t){D(t,!0);let n=e=>t.setup.ladder.flatMap(({cards:t})=>t.filter(t=>e.includes(t)));var r=W(),i=P(r),a=e=>{var r=d0(),i=N(r),a=F(i,!0),o=I(i,2);{let e=k(()=>n(t.banner.cards));u0(o,{get cards(){return B(e)},get setup(){return t.setup}})}E(r),L(e=>K(a,e),[()=>t.banner.title()]),G(e,r)},o=e=>{var n=f0(),r=N(n);let i;var a=F(I(r,2),!0);E(n),L((e,n)=>{i=ld(r,``,i,{rotate:`${t.bearing??``}deg`,"--spin":e}),K(a,n)},[()=>`${bf(1300)??``}ms`,()=>t.banner.title()]),G(e,n)};q(i,e=>{t.banner.cards?e(a):e(o,-1)}),G(e,r),O()}var m0=380,h0;function g0(e,{seat:t,card:n}){let r=e.getBoundingClientRect(),i=n&&h0?.card===n?h0.from:void 0;i&&(h0=void 0);let a=i??document.querySelector(`[data-anchor="${t??`stock`}"]`)?.getBoundingClientRect()??r,o=a.x+a.width/2-(r.x+r.width/2),s=a.y+a.height/2-(r.y+r.height/2);return{duration:bf(m0),easing:cf,css:(e,t)=>`transform: translate(${o*t}px, ${s*t}px) scale(${i?1:.4+.6*e});opacity: ${i?1:Math.min(1,e*4)}`}}var _0=sl(`<path></path>`),v0=sl(`<svg viewBox="0 0 40 40" class="svelte-tjdyfn"><rect width="40" height="40"></rect><path></path><!><circle cx="22.5" cy="18" r="1.3"></circle></svg>`),y0=sl(`<svg viewBox="0 0 40 40" fill="currentColor" class="svelte-tjdyfn"><circle cx="20" cy="15" r="7"></circle><path d="M6 40c0-21 28-21 28 0z"></path></svg>`),b0=U(`<span aria-hidden="true"><!></span>`);function x0(e,t){D(t,!0);let n={N:{sky:`#cfdcc0`,head:`#b98a2e`,eye:`#fff`,parts:[[`#fff`,`M27 14c-9-3-14 3-13 10 1 6-2 10-2 16h17c-3-10 0-14 0-20z`],[`#1d2b31`,`M28 16c-7-2-11 2-10 8s-1 10-1 16h12c-3-10 0-14 0-19l8-1z`]]},E:{sky:`#c9d3e4`,head:`#1d2b31`,eye:`#fff`,parts:[[`#46555c`,`M26 15c6 0 11 3 12 7l-12 1z`]]},S:{sky:`#bfe0e0`,head:`#1d2b31`,eye:`#1d2b31`,parts:[[`#fff`,`M27 15c-6-4-14-1-14 5 0 7 9 8 14 5zM27 32c-6-1-11 2-12 8h14z`],[`#e2592f`,`M26 13c6 1 10 5 11 9-3 3-7 5-11 5z`],[`#f2b83c`,`M26 13l2 1v13h-2z`]]},W:{sky:`#e9c9b4`,head:`#fff`,eye:`#fff`,parts:[[`#1d2b31`,`M7 24c1-8 5-14 12-14 6 0 9 4 10 9-7 3-14 1-22 5z`],[`#c4301f`,`M28 18l11 3-11 2z`]]}},r=k(()=>t.people.info(t.seat)),i=k(()=>B(r).kind),a=k(()=>B(r).name),o=k(()=>B(r).stand_in),s=k(()=>n[t.seat]);var c=b0(),l=N(c),u=e=>{var t=v0(),n=N(t),r=I(n);Z(r,`d`,`M5 40C5 28 7 10 19 10c7 0 10 5 10 10 0 6-3 10 0 20z`);var i=I(r);Y(i,17,()=>B(s).parts,([e,t])=>t,(e,t)=>{let n=Tt(()=>_(B(t),2)),r=()=>B(n)[0],i=()=>B(n)[1];var a=_0();L(()=>{Z(a,`d`,i()),Z(a,`fill`,r())}),G(e,a)});var a=I(i);E(t),L(()=>{Z(n,`fill`,B(s).sky),Z(r,`fill`,B(s).head),Z(a,`fill`,B(s).eye)}),G(e,t)},d=e=>{var t=cl();L(e=>K(t,e),[()=>[...B(a)][0]?.toUpperCase()]),G(e,t)},f=e=>{G(e,y0())};q(l,e=>{B(i)===`bot`||B(o)?e(u):B(a)?e(d,1):B(i)!==`open`&&e(f,2)}),E(c),L(()=>X(c,1,J([`avatar`,B(i)]),`svelte-tjdyfn`)),G(e,c),O()}var S0=(e,t)=>e?.[t]??0,C0=(e,t)=>t.reduce((t,n)=>t+S0(e,n),0),w0=class e{setup;you;seats;bottom;constructor(e,t,n,r=t){this.setup=e,this.you=t,this.seats=n,this.bottom=r}static againstBots(t,n){let r=t.seats.map(e=>({seat:e,kind:e===n?`human`:`bot`}));return new e(t,n,r)}info(e){return this.seats.find(t=>t.seat===e)??{}}name(e){let{kind:t,name:n}=this.info(e);return t===`bot`?$(`bird-${e}`):n||$(`seat-${e}`)}label(e){return e===this.you?$(`you`):this.name(e)}get clockwise(){let{seats:e}=this.setup,t=this.bottom?e.indexOf(this.bottom):0;return[...e.slice(t),...e.slice(0,t)]}get sides(){let e=this.clockwise;return this.setup.partners?[0,1].map(t=>e.filter((e,n)=>n%2===t)):e.map(e=>[e])}isPartner(e){return e!==this.you&&this.sides.some(t=>t.includes(e)&&t.some(e=>e===this.you))}sideLabel(e){return this.you&&e.length>1?$(e.includes(this.you)?`we`:`they`):hh(e.map(e=>this.label(e)))}about(e,t,n){return $(t===this.you&&lh(`${e}.you`)?`${e}.you`:e,{name:this.name(t),...n})}aboutAll(e,t){let n=t.filter(e=>e!==this.you);return $(n.length===t.length?e:n.length?`${e}.we`:`${e}.you`,{names:hh(n.map(e=>this.name(e))),count:t.length})}},T0=U(`<i></i>`),E0=U(`<span class="thirteen svelte-1smgznp" role="img"><span></span> <span><b> </b> </span></span>`);function ev(e,t){D(t,!0);var n=E0(),r=N(n);Y(r,21,()=>({length:13}),au,(e,n,r)=>{var i=T0();L(()=>X(i,1,J({taken:r<t.tricks}),`svelte-1smgznp`)),G(e,i)}),E(r);var i=I(r,2),a=N(i),o=F(a,!0),s=I(a);s.nodeValue=`/13`,E(i),E(n),L(e=>{Z(n,`aria-label`,e),X(r,1,J([`pips`,{reached:t.tricks>=13}]),`svelte-1smgznp`),K(o,t.tricks)},[()=>$(`toward-pope`,{tricks:t.tricks})]),G(e,n),O()}var tv=U(`<span role="img"> </span>`);function nv(e,t){D(t,!0);var n=W();wl(P(n),()=>t.tricks,e=>{var n=tv(),r=F(n,!0);L(e=>{X(n,1,J([`tricks`,{some:t.tricks}]),`svelte-196hmna`),Z(n,`aria-label`,e),K(r,t.tricks)},[()=>$(`tricks`,{tricks:t.tricks})]),G(e,n)}),G(e,n),O()}var rv=U(`<span class="mitre svelte-1yko2na"><!></span>`),iv=U(`<span class="roles svelte-1yko2na"> </span>`),av=U(`<span class="shown svelte-1yko2na"> <!></span>`),ov=U(`<span class="wide svelte-1yko2na"><!></span>`),sv=U(`<span class="wide open svelte-1yko2na"></span>`),cv=U(`<div role="group"><span class="face svelte-1yko2na"><!> <!></span> <span class="who svelte-1yko2na"><bdi class="name clip svelte-1yko2na"> </bdi> <!></span> <span class="tricks svelte-1yko2na"><!></span> <!> <!> <!></div>`);function lv(e,t){D(t,!0);let n=tf(t,`upright`,3,!1),r=k(()=>t.people.info(t.seat)),i=k(()=>B(r).kind===`human`&&B(r).connected===!1&&t.seat!==t.people.you),a=k(()=>t.open||t.seat===t.scene.seat?void 0:t.scene.shown.find(e=>e.seat===t.seat)?.card),o=k(()=>[B(r).stand_in?$(`role-stand-in`):B(i)&&$(`role-away`),t.people.isPartner(t.seat)&&$(`role-partner`),t.scene.pope===t.seat&&$(`role-pope`),t.scene.dealer===t.seat&&$(`role-dealer`)].filter(e=>e!==!1));var s=cv(),c=N(s),l=N(c);x0(l,{get people(){return t.people},get seat(){return t.seat}});var u=I(l,2),d=e=>{var t=rv();vh(N(t),{name:`mitre`}),E(t),G(e,t)};q(u,e=>{t.scene.pope===t.seat&&e(d)}),E(c);var f=I(c,2),p=N(f),m=F(p,!0),h=I(p,2),g=e=>{var t=iv(),r=F(t,!0);L(e=>K(r,e),[()=>B(o).join(n()?`
`:` · `)]),G(e,t)};q(h,e=>{B(o).length&&e(g)}),E(f);var _=I(f,2),v=N(_);{let e=k(()=>S0(t.scene.tricks,t.seat));nv(v,{get tricks(){return B(e)}})}E(_);var y=I(_,2),b=e=>{var n=av(),r=N(n),i=I(r);{let e=k(()=>wf(t.people.setup,B(a)));r_(i,{get card(){return B(a)},get mark(){return B(e)}})}E(n),L(e=>K(r,`${e??``} `),[()=>$(`showed`)]),G(e,n)};q(y,e=>{B(a)&&e(b)});var x=I(y,2),S=e=>{var n=ov(),r=N(n);{let e=k(()=>S0(t.scene.toward_pope,t.seat));ev(r,{get tricks(){return B(e)}})}E(n),G(e,n)};q(x,e=>{t.scene.toward_pope&&e(S)});var C=I(x,2),ee=e=>{var n=sv();Y(n,20,()=>t.open,e=>e,(e,n)=>{{let r=k(()=>wf(t.people.setup,n));r_(e,{get card(){return n},get mark(){return B(r)}})}}),E(n),G(e,n)};q(C,e=>{t.open?.length&&e(ee)}),E(s),L((e,r)=>{X(s,1,J([`plate`,{upright:n(),away:B(i),turn:t.scene.turn===t.seat}]),`svelte-1yko2na`),Z(s,`aria-label`,e),Z(s,`aria-current`,t.scene.turn===t.seat),Z(c,`data-anchor`,t.seat),K(m,r)},[()=>t.people.label(t.seat),()=>t.people.label(t.seat)]),G(e,s),O()}var uv=sl(`<path></path>`),dv=sl(`<g></g>`),fv=sl(`<svg viewBox="-100 -100 200 200" aria-hidden="true" class="svelte-1jlpbwa"><circle r="100"></circle><!><path class="rose svelte-1jlpbwa" transform="scale(.8)"></path></svg>`);function pv(e){let t=[{count:48,kind:`wool`,d:`M-6.2-96.5 0-90l6.2-6.5`},{count:24,kind:`wool solid`,d:`M0-88.5l3.6 4.5L0-79.5-3.6-84z`},{count:48,kind:`wool`,d:`M-4.7-72 0-77l4.7 5`},{count:24,kind:`rust solid`,d:`M11-85.5l2 2.2-2 2.2-2-2.2z`}];var n=fv(),r=I(N(n));Y(r,17,()=>t,({count:e,kind:t,d:n})=>n,(e,t)=>{let n=()=>B(t).count,r=()=>B(t).kind,i=()=>B(t).d;var a=dv();Y(a,21,()=>({length:n()}),au,(e,t,r)=>{var a=uv();L(()=>{Z(a,`d`,i()),Z(a,`transform`,`rotate(${r*360/n()})`)}),G(e,a)}),E(a),L(()=>X(a,0,J(r()),`svelte-1jlpbwa`)),G(e,a)});var i=I(r);E(n),L(()=>Z(i,`d`,Cf)),G(e,n)}var mv=U(`<div><!></div>`),hv=U(`<!> <span> </span>`,1),gv=U(`<span class="tick svelte-akdnc6"><!></span>`),_v=U(`<div role="img"><!> <!></div>`),vv=U(`<div class="centre banner svelte-akdnc6"><!></div>`),yv=U(`<section><div class="centre yoke svelte-akdnc6"><!></div> <!> <div class="stock svelte-akdnc6" data-anchor="stock"><!></div> <!> <!></section>`);function bv(e,t){D(t,!0);let n={bottom:180,left:270,top:0,right:90,"top-left":315,"top-right":45},r={2:[`bottom`,`top`],3:[`bottom`,`top-left`,`top-right`],4:[`bottom`,`left`,`top`,`right`]},i=k(()=>t.people.clockwise),a=e=>r[B(i).length]?.[B(i).indexOf(e)]??`top`;function o({seat:e,card:n}){let r={name:t.people.label(e),card:n?fh(n):$(`face-down`)};return $(e===t.beat.marked?`laid.winning`:`laid`,r)}var s=yv(),c=N(s);pv(N(c),{}),E(c);var l=I(c,2);Y(l,16,()=>B(i).slice(1),e=>e,(e,n)=>{let r=k(()=>a(n));var i=mv(),o=N(i);{let e=k(()=>B(r)===`left`||B(r)===`right`),i=k(()=>t.beat.open?.[n]);lv(o,{get people(){return t.people},get scene(){return t.beat.scene},get seat(){return n},get upright(){return B(e)},get open(){return B(i)}})}E(i),L(()=>X(i,1,`seat ${B(r)??``}`,`svelte-akdnc6`)),G(e,i)});var u=I(l,2),d=N(u),f=e=>{var n=hv(),r=P(n);_g(r,{card:null});var i=F(I(r,2),!0);L(e=>K(i,e),[()=>$(`stock`,{cards:t.beat.scene.stock})]),G(e,n)};q(d,e=>{t.beat.scene.stock&&!t.beat.open&&e(f)}),E(u);var p=I(u,2);Y(p,19,()=>t.beat.laid,e=>e.key,(e,n,r)=>{var i=_v(),s=N(i);{let e=k(()=>B(n).card?Tf(t.people.setup,B(n).card,B(r)):null);_g(s,{get card(){return B(n).card},get mark(){return B(e)}})}var c=I(s,2),l=e=>{var t=gv();vh(N(t),{name:`check`}),E(t),G(e,t)};q(c,e=>{B(n).seat===t.beat.marked&&e(l)}),E(i),L((e,t)=>{X(i,1,e,`svelte-akdnc6`),Z(i,`aria-label`,t)},[()=>J([`centre laid`,a(B(n).seat),{marked:B(n).seat===t.beat.marked}]),()=>o(B(n))]),rd(1,i,()=>g0,()=>({seat:B(n).from,card:B(n).card})),rd(2,i,()=>g0,()=>({seat:B(n).to??B(n).seat})),G(e,i)});var m=I(p,2),h=e=>{var r=vv(),i=N(r);{let e=k(()=>n[a(t.beat.banner.seat??`N`)]);p0(i,{get banner(){return t.beat.banner},get setup(){return t.people.setup},get bearing(){return B(e)}})}E(r),G(e,r)};q(m,e=>{t.beat.banner&&e(h)}),E(s),L(e=>{X(s,1,J([`cloth`,{open:t.beat.open,three:B(i).length===3}]),`svelte-akdnc6`),Z(s,`aria-label`,e)},[()=>$(`cloth`)]),G(e,s),O()}var xv=!0;addEventListener(`keydown`,()=>xv=!1,!0),addEventListener(`click`,({detail:e})=>xv=e>0,!0);function Sv(e){!xv&&document.activeElement===document.body&&e?.focus({preventScroll:!0})}var Cv={card:[196],trick:[294,392],turn:[440,660],fanfare:[294,440,587,880]},wv;function Tv(e){if(Q.sound&&navigator.userActivation.hasBeenActive){wv??=new AudioContext;for(let[t,n]of Cv[e].entries()){let e=wv.currentTime+t*.11,r=new OscillatorNode(wv,{type:`triangle`,frequency:n}),i=new GainNode(wv);i.gain.setValueAtTime(.16,e).exponentialRampToValueAtTime(.001,e+.3),r.connect(i).connect(wv.destination),r.start(e),r.stop(e+.3)}}}var Ev=30,ey=Er([]),ty=0;function ny(e){ey.push({id:ty++,text:mh(e)}),ey.length>Ev&&ey.shift()}addEventListener(`hashchange`,()=>ey.length=0);function ry(e,{from:t,to:n},r={}){var{delay:i=0,duration:a=e=>Math.sqrt(e)*120,easing:o=cf}=r,s=getComputedStyle(e),c=s.transform===`none`?``:s.transform,[l,u]=s.transformOrigin.split(` `).map(parseFloat);l/=e.clientWidth,u/=e.clientHeight;var d=iy(e),f=e.clientWidth/n.width/d,p=e.clientHeight/n.height/d,m=t.left+t.width*l,h=t.top+t.height*u,g=n.left+n.width*l,_=n.top+n.height*u,v=(m-g)*f,y=(h-_)*p,b=t.width/n.width,x=t.height/n.height;return{delay:i,duration:typeof a==`function`?a(Math.sqrt(v*v+y*y)):a,easing:o,css:(e,t)=>`transform: ${c} translate(${t*v}px, ${t*y}px) scale(${e+t*b}, ${e+t*x});`}}function iy(e){if(`currentCSSZoom`in e)return e.currentCSSZoom;for(var t=e,n=1;t!==null;)n*=+getComputedStyle(t).zoom,t=t.parentElement;return n}function ay(e){let t=e-1;return t*t*t+1}function oy(e){let t=typeof e==`string`&&e.match(/^\s*(-?[\d.]+)([^\s]*)\s*$/);return t?[parseFloat(t[1]),t[2]||`px`]:[e,`px`]}function sy(e,{delay:t=0,duration:n=400,easing:r=ay,x:i=0,y:a=0,opacity:o=0}={}){let s=getComputedStyle(e),c=+s.opacity,l=s.transform===`none`?``:s.transform,u=c*(1-o),[d,f]=oy(i),[p,m]=oy(a);return{delay:t,duration:n,easing:r,css:(e,t)=>`
			transform: ${l} translate(${(1-e)*d}${f}, ${(1-e)*p}${m});
			opacity: ${c-u*t}`}}var cy=U(`<div class="slot svelte-1kyhcy3"><button><span class="face svelte-1kyhcy3"><!></span></button></div>`),ly=U(`<div role="toolbar" tabindex="-1"></div>`);function uy(e,t){D(t,!0);let n=j(void 0),r=j(0),i=``,a=k(()=>Math.min(B(r),t.cards.length-1)),o=e=>B(n)?.querySelectorAll(`button`)[e];da(()=>{t.playable.length&&Sv(o(B(a)))});var s=ly();let c;Y(s,30,()=>t.cards,e=>e,(e,n,o)=>{var s=cy(),c=N(s),l=N(c),u=N(l);{let e=k(()=>wf(t.setup,n));_g(u,{get card(){return n},get mark(){return B(e)}})}E(l),E(c),E(s),L((e,t,r)=>{X(c,1,e,`svelte-1kyhcy3`),Z(c,`data-card`,n),Z(c,`aria-label`,t),Z(c,`aria-disabled`,r),Z(c,`tabindex`,B(o)===B(a)?0:-1)},[()=>J({raised:n===t.raised,ready:t.playable.includes(n),barred:t.playable.length}),()=>function(e){let n=wf(t.setup,e);return n?`${fh(e)}, ${$(`mark-${n}`)}`:fh(e)}(n),()=>!t.playable.includes(n)]),wc(`focus`,c,()=>M(r,B(o),!0)),V(`pointerdown`,c,e=>i=e.pointerType),V(`click`,c,e=>function(e,n){let r=n.detail>0&&i!==`mouse`;(r||n.detail<2)&&t.onpick(e,r)}(n,e)),nd(s,()=>ry,()=>({duration:bf(250)})),rd(1,s,()=>sy,()=>({y:-40,duration:bf(300)})),G(e,s)}),E(s),Cd(s,e=>M(n,e),()=>B(n)),L(e=>{X(s,1,J([`hand`,{crowded:t.cards.length>5}]),`svelte-1kyhcy3`),Z(s,`aria-label`,e),c=ld(s,``,c,{"--count":t.cards.length})},[()=>$(`your-cards`)]),V(`keydown`,s,function(e){let n={ArrowLeft:B(a)-1,ArrowRight:B(a)+1,Home:0,End:-1}[e.key];n===void 0||e.altKey||e.metaKey||(e.preventDefault(),o((n+t.cards.length)%t.cards.length)?.focus())}),G(e,s),O()}H([`keydown`,`pointerdown`,`click`]);function dy(e){return e===`pass`||e.startsWith(`take:`)?null:e.slice(-2)}function fy(e,t,n){return e===`pass`?$(`move-pass.${n.phase.kind}`):e.startsWith(`take:`)?$(`move-take`,{name:t.name(e.slice(-1))}):$(`move-${e.includes(`:`)?e.slice(0,4):`play`}`,{card:e.slice(-2)})}var py=(e,t)=>$(`hint-${e.kind}`,{...e,...`from`in e&&{from:t.name(e.from)}});function my({turn:e,phase:t,trick:n},r){if(!e)return``;if(t.kind===`give`)return r.about(`prompt-give`,e,{to:r.name(t.to)});if(t.kind!==`play`)return r.about(`prompt-${t.kind}`,e);let i=n?.plays.find(({seat:e})=>e===n.winner);if(!i)return r.about(`prompt-lead`,e);let a=r.isPartner(i.seat)?`partner-winning`:`winning`;return`${r.about(`prompt-follow`,e)} ${r.about(a,i.seat,{card:i.card})}`}var hy=U(`<button> </button>`),gy=U(`<button><span class="clip svelte-hwwml0"><!></span></button>`),_y=U(`<div class="plate svelte-hwwml0"><!></div>`),vy=U(`<div class="controls svelte-hwwml0"><div><div class="choices row svelte-hwwml0"><!> <!></div> <p><span class="svelte-hwwml0"><!></span></p></div> <div class="mine svelte-hwwml0"><!> <div class="tools svelte-hwwml0"><!></div></div> <!></div>`);function yy(e,t){D(t,!0);let n=k(()=>t.beat.scene),r=k(()=>t.onmove?B(n).legal:[]),i=k(()=>B(r).length>0),a=e=>B(r).find(t=>e&&dy(t)===e),o=k(()=>{let e=B(n).turn&&t.advice?.move&&dy(t.advice.move);return e?{card:e}:null}),s=k(()=>B(o)?.card??null),c=k(()=>B(o)?.refusal),l=k(()=>a(B(s))),u=k(()=>B(r).filter(e=>!dy(e))),d=k(()=>t.beat.caption?.()??t.advice?.words()??my(B(n),t.people)),f=k(()=>B(c)?.()??B(d));function p(e){let n=dy(e),r=n&&document.querySelector(`[data-card="${n}"] > *`);r&&function(e,t){h0={card:e,from:t.getBoundingClientRect()}}(n,r),t.onmove?.(e)}function m(e,t){let n=a(e);if(n&&(!t||B(s)===e))return p(n);M(o,n?{card:e}:{card:e,refusal:()=>h(e)}),n||ny(h(e))}function h(e){let t=B(n).barred.find(t=>t.card===e)?.why;return t?e_(`${t.kind}.you`,{...t}):B(i)||!B(n).turn||B(n).turn===B(n).seat?B(d):$(`not-your-turn`)}da(()=>{B(i)&&mc(()=>{ny(my(B(n),t.people)),Tv(`turn`)})}),da(()=>{t.advice&&mc(()=>ny(t.advice.words()))});var g=vy(),_=N(g),v=N(_),y=N(v),b=e=>{var n=hy(),r=F(n,!0);sd(n,()=>!t.proceed.optional&&Sv),L(()=>{X(n,1,J([`button`,{gold:!t.proceed.optional}]),`svelte-hwwml0`),K(r,t.proceed.label)}),V(`click`,n,function(...e){t.proceed.run?.apply(this,e)}),G(e,n)};q(y,e=>{t.proceed&&e(b)}),Y(I(y,2),16,()=>B(l)?[B(l),...B(u)]:B(u),e=>e,(e,r)=>{var i=gy(),a=N(i),o=N(a);{let e=k(()=>fy(r,t.people,B(n)));a_(o,{get text(){return B(e)}})}E(a),E(i),sd(i,()=>B(n).phase.kind===`tribute`&&Sv),L(()=>{X(i,1,J([`button`,{gold:r!==`pass`,advised:r===t.advice?.move}]),`svelte-hwwml0`),Z(i,`data-move`,r)}),V(`click`,i,()=>p(r)),G(e,i)}),E(v);var x=I(v,2),S=N(x);a_(N(S),{get text(){return B(f)}}),E(S),E(x),E(_);var C=I(_,2),ee=N(C);Y(ee,16,()=>t.people.clockwise.slice(0,1),e=>e,(e,r)=>{var i=_y();lv(N(i),{get people(){return t.people},get scene(){return B(n)},get seat(){return r}}),E(i),G(e,i)});var te=I(ee,2);vu(N(te),()=>t.tools),E(te),E(C);var ne=I(C,2),re=e=>{{let r=k(()=>B(n).hand.filter(a)),i=k(()=>B(c)?null:B(s));uy(e,{get setup(){return t.people.setup},get cards(){return B(n).hand},get playable(){return B(r)},get raised(){return B(i)},onpick:m})}};q(ne,e=>{B(n).seat&&e(re)}),E(g),L(()=>{X(_,1,J([`ask`,{aside:t.proceed?.optional}]),`svelte-hwwml0`),X(x,1,J([`caption`,t.beat.tone,{roomy:t.roomy,asked:B(i),refused:B(c),long:B(f).length>90}]),`svelte-hwwml0`)}),G(e,g),O()}H([`click`]);var by=sl(`<svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-qee32q"><!></svg>`),xy=U(`<span class="unseen"> </span>`),Sy=U(`<span><!> <!></span>`),Cy=U(`<span class="note name svelte-qee32q" aria-hidden="true"> </span>`),wy=U(`<li class="svelte-qee32q"><!> <!></li>`),Ty=U(`<ol class="plain svelte-qee32q"></ol>`),Ey=U(`<section><h3 class="svelte-qee32q"><!> </h3> <!> <p class="note svelte-qee32q"> </p></section>`),e2=U(`<p class="note svelte-qee32q"> </p>`),t2=U(`<div><!> <!></div>`);function n2(e,t){D(t,!0);let n=tf(t,`gone`,19,()=>[]),r=tf(t,`held`,19,()=>[]),i=tf(t,`tall`,3,!1),a=[`top`,`high`,null,`seven`],o=k(()=>t.setup.ladder.some(({tier:e})=>e===`rubbish`));var s=t2(),c=N(s);Y(c,16,()=>a,e=>e,(e,a)=>{let s=k(()=>a?`ladder-${a}`:B(o)?`ladder-rubbish`:`ladder-low`);var c=Ey(),l=N(c),u=N(l),d=e=>{var t=by();ug(N(t),{get mark(){return a}}),E(t),G(e,t)};q(u,e=>{a&&e(d)});var f=I(u);E(l);var p=I(l,2),m=e=>{var o=Ty();Y(o,21,()=>function(e){return t.setup.ladder.map(({cards:e})=>e).filter(([n=``])=>wf(t.setup,n)===e)}(a),e=>e[0],(e,t)=>{var o=wy(),s=N(o);Y(s,16,()=>B(t),e=>e,(e,t)=>{var i=Sy(),o=N(i);{let e=k(()=>n().includes(t));r_(o,{get card(){return t},get mark(){return a},get gone(){return B(e)}})}var s=I(o,2),c=e=>{var t=xy(),n=F(t,!0);L(e=>K(n,e),[()=>$(`ladder-gone`)]),G(e,t)},l=k(()=>n().includes(t));q(s,e=>{B(l)&&e(c)}),E(i),L(e=>X(i,1,e,`svelte-qee32q`),[()=>J({held:r().includes(t)})]),G(e,i)});var c=I(s,2),l=e=>{var n=Cy(),r=F(n,!0);L(e=>K(r,e),[()=>fh(B(t)[0])]),G(e,n)};q(c,e=>{i()&&B(t)[0]&&!B(t)[1]&&e(l)}),E(o),G(e,o)}),E(o),G(e,o)};q(p,e=>{(a||!B(o))&&e(m)});var h=F(I(p,2),!0);E(c),L((e,t)=>{K(f,` ${e??``}`),K(h,t)},[()=>$(B(s)),()=>$(`${B(s)}.note`,{game:t.setup.game})]),G(e,c)});var l=I(c,2),u=e=>{var t=e2(),n=F(t,!0);L(e=>K(n,e),[()=>$(`ladder-key`)]),G(e,t)};q(l,e=>{(n().length||r().length)&&e(u)}),E(s),L(()=>X(s,1,J([`ladder`,{tall:i()}]),`svelte-qee32q`)),G(e,s),O()}var r2=U(`<li><div role="img" class="svelte-16bskr3"><!></div> <bdi class="clip"> </bdi></li>`),i2=U(`<ol class="plain svelte-16bskr3"></ol> <p><!></p>`,1);function a2(e,t){D(t,!0);var n=i2(),r=P(n);Y(r,23,()=>t.trick.plays,({seat:e,card:t})=>t,(e,n,r)=>{let i=()=>B(n).seat,a=()=>B(n).card;var o=r2(),s=N(o),c=N(s);{let e=k(()=>Tf(t.people.setup,a(),B(r)));_g(c,{get card(){return a()},get mark(){return B(e)}})}E(s);var l=F(I(s,2),!0);E(o),L((e,n)=>{X(o,1,J({won:i()===t.trick.winner}),`svelte-16bskr3`),Z(s,`aria-label`,e),K(l,n)},[()=>fh(a()),()=>t.people.label(i())]),G(e,o)}),E(r);var i=I(r,2),a=N(i);{let e=k(()=>t.people.about(`takes-trick`,t.trick.winner)),n=k(()=>T1(t.trick));a_(a,{get text(){return`${B(e)??``} ${B(n)??``}`}})}E(i),G(e,n),O()}var o2=new sf(`(min-width: 64rem) and (min-height: 30.01rem)`),s2=new sf(`min-height: 54rem`),c2=U(`<b class="svelte-53uid8"> </b>`),l2=U(`<button class="button quiet svelte-53uid8"><!> <!></button>`);function u2(e,t){let n=tf(t,`disabled`,3,!1),r=tf(t,`badge`,3,0);var i=l2(),a=N(i);vh(a,{get name(){return t.icon}});var o=I(a),s=I(o),c=e=>{var t=c2(),n=F(t,!0);L(()=>K(n,r())),G(e,t)};q(s,e=>{r()&&e(c)}),E(i),L(()=>{i.disabled=n(),K(o,` ${t.label??``} `)}),V(`click`,i,function(...e){t.onclick?.apply(this,e)}),G(e,i)}H([`click`]);var d2=U(`<!> <!>`,1),f2=U(`<div class="right panel stack svelte-12f8aji"><!></div>`),p2=U(`<section class="left panel stack svelte-12f8aji" tabindex="0"><h2> </h2> <!></section> <!>`,1),m2=U(`<main><header class="svelte-12f8aji"><h1 class="unseen"> </h1> <!> <div class="menu svelte-12f8aji"><!> <!></div></header> <div class="arena svelte-12f8aji"><!> <div class="notices stack svelte-12f8aji" role="status"><!></div></div> <div class="controls svelte-12f8aji"><!></div> <!></main> <!>`,1);function h2(e,t){D(t,!0);let n=e=>{{let n=k(()=>o2.current&&s2.current);n2(e,{get setup(){return t.people.setup},get gone(){return B(s).played},get held(){return B(s).hand},get tall(){return B(n)}})}},r=tf(t,`advice`,3,null),i=tf(t,`roomy`,3,!1),a=tf(t,`lastTrick`,3,!0),o=j(null),s=k(()=>t.beat.scene),c=()=>void M(o,null);var l=m2(),u=P(l),d=N(u),f=N(d),m=F(f,!0),h=I(f,2);vu(h,()=>t.bar);var g=I(h,2),_=N(g),v=e=>{{let t=k(()=>$(`ladder`));u2(e,{icon:`ladder`,get label(){return B(t)},onclick:()=>M(o,`ladder`)})}};q(_,e=>{o2.current||e(v)}),vu(I(_,2),()=>t.menu??p),E(g),E(d);var y=I(d,2),b=N(y);bv(b,{get people(){return t.people},get beat(){return t.beat}});var x=I(b,2);vu(N(x),()=>t.notices??p),E(x),E(y);var S=I(y,2);yy(N(S),{get people(){return t.people},get beat(){return t.beat},get onmove(){return t.onmove},get proceed(){return t.proceed},get advice(){return r()},get roomy(){return i()},tools:e=>{var n=d2(),r=P(n);vu(r,()=>t.tools??p);var i=I(r,2),c=e=>{{let t=k(()=>$(`last-trick`)),n=k(()=>!B(s).last_trick);u2(e,{icon:`trick`,get label(){return B(t)},get disabled(){return B(n)},onclick:()=>M(o,`last-trick`)})}};q(i,e=>{a()&&e(c)}),G(e,n)},$$slots:{tools:!0}}),E(S);var C=I(S,2),ee=e=>{var r=p2(),i=P(r),a=N(i),o=F(a,!0),s=I(a,2);n(s),E(i);var c=I(i,2),l=e=>{var n=f2();vu(N(n),()=>t.side),E(n),G(e,n)};q(c,e=>{t.side&&e(l)}),L((e,t)=>{Z(i,`aria-label`,e),K(o,t)},[()=>$(`ladder`),()=>$(`ladder`)]),G(e,r)};q(C,e=>{o2.current&&e(ee)}),E(u);var te=I(u,2),ne=e=>{{let t=k(()=>$(`ladder`));eg(e,{get title(){return B(t)},onclose:c,children:(e,t)=>{n(e)},$$slots:{default:!0}})}},re=e=>{{let n=k(()=>$(`last-trick`));eg(e,{get title(){return B(n)},onclose:c,children:(e,n)=>{a2(e,{get people(){return t.people},get trick(){return B(s).last_trick}})},$$slots:{default:!0}})}};q(te,e=>{B(o)===`ladder`?e(ne):B(o)===`last-trick`&&B(s).last_trick&&e(re,1)}),L(()=>{X(u,1,J([`board`,{wide:o2.current}]),`svelte-12f8aji`),K(m,t.title)}),G(e,l),O()}var g2=U(`<a class="button quiet"><!></a> <p class="svelte-1hslkl8"><b class="clip"> </b><span class="note clip svelte-1hslkl8"> </span></p>`,1);function _2(e,t){D(t,!0);var n=g2(),r=P(n);vh(N(r),{name:`back`}),E(r);var i=I(r,2),a=N(i),o=F(a,!0),s=F(I(a),!0);E(i),L(e=>{Z(r,`href`,t.back),Z(r,`aria-label`,e),K(o,t.title),K(s,t.note)},[()=>$(`back`)]),G(e,n),O()}var v2=class{#e=j(null);get beat(){return B(this.#e)}set beat(e){M(this.#e,e)}#t=j(!1);get waiting(){return B(this.#t)}set waiting(e){M(this.#t,e,!0)}#n=j(!0);get settled(){return B(this.#n)}set settled(e){M(this.#n,e,!0)}#r=[];#i;get dismissal(){return this.waiting&&!this.beat?.ended?{label:$(`continue`),run:()=>this.advance()}:void 0}cutTo(e){this.#r=[...e],this.advance()}add(e){this.#r.push(...e),this.waiting&&e.some(({ended:e})=>e)&&this.#r.length>60?this.cutTo(e.slice(-1)):this.settled&&this.advance()}advance(){this.stop();let e=this.#r.shift();if(this.settled=!e,this.waiting=!!(e?.ended||e?.notable&&Q.speed===`tap`),!e)return;e.aside&&ny(e.aside()),e.caption&&e.caption!==this.beat?.caption&&ny(e.caption()),this.beat=e;let t=document.hidden?0:e.hold*vf[Q.speed];e.sound&&!document.hidden&&Tv(e.sound),this.waiting||(t?this.#i=setTimeout(()=>this.advance(),t):this.advance())}stop(){clearTimeout(this.#i)}};function y2(e,t){D(t,!0);let n=new v2,r=j(`asked`),i=k(()=>t.question.frames.at(-1)?.scene??t.question.start),a=k(()=>w0.againstBots(t.question.setup,B(i).seat??`S`)),o=k(()=>t.course.lessons.indexOf(t.id)+1),s=k(()=>$(`lesson-${t.id}.title`)),c={words:()=>$(`lesson-${t.id}`)};nf(()=>(n.cutTo([e0(t.question.start),...n0(t.question.frames,t.question.start,()=>B(a))]),()=>n.stop()));async function l(e){M(r,`sent`),await f_(async()=>{let{right:o,frames:s}=await xg(`POST`,`lessons/${t.id}`,{body:{move:e}}),c=o?`right`:`wrong`;o&&p1(`lessons`,t.id);let l=n0(s,B(i),()=>B(a));n.add(a0(l,()=>$(`lesson-${t.id}.${c}`),c)),M(r,c,!0)}),B(r)===`sent`&&M(r,`asked`)}function u(){M(r,`asked`),n.cutTo([e0(B(i))])}let d=k(()=>{if(n.waiting)return n.dismissal;if(n.settled){if(B(r)===`wrong`)return{label:$(`try-again`),run:u};if(B(r)===`right`)return B(o)<t.course.lessons.length?{label:$(`lessons.next`),run:()=>u_(`learn/${t.course.id}/${B(o)+1}`)}:{label:$(`lessons.play`),run:()=>g_(t.question.setup,`bots`,`beginner`)}}}),f=k(()=>n.settled&&B(r)===`asked`);var p=W();od(`te96xs`,e=>{_a(()=>{ti.title=`${B(s)??``} · Alkort`})});var m=P(p),h=e=>{{let r=e=>{{let n=k(()=>$(`lessons.place`,{number:B(o),count:t.course.lessons.length}));_2(e,{back:`#/learn`,get title(){return B(s)},get note(){return B(n)}})}},i=e=>{og(e,{})},u=k(()=>B(f)?l:void 0),p=k(()=>B(f)?c:null);h2(e,{get title(){return B(s)},get people(){return B(a)},get beat(){return n.beat},get proceed(){return B(d)},get onmove(){return B(u)},get advice(){return B(p)},lastTrick:!1,roomy:!0,bar:r,menu:i,$$slots:{bar:!0,menu:!0}})}};q(m,e=>{n.beat&&e(h)}),G(e,p),O()}function b2(e,t){D(t,!0);{let n=(e,t)=>{let n=()=>(t?.()).courses,r=()=>(t?.()).lesson;var i=W(),a=P(i),o=e=>{y2(e,ef(r))},s=e=>{C1(e,{get courses(){return n()}})};q(a,e=>{r()?e(o):e(s,-1)}),G(e,i)},r=k(async function(){let e=await xg(`GET`,`lessons`),n=e.find(({id:e})=>e===t.course),r=n?.lessons[t.number-1]??n?.lessons.find(e=>!f1(`lessons`).includes(e))??n?.lessons[0];return!n||!r?{courses:e}:{courses:e,lesson:{course:n,id:r,question:await xg(`GET`,`lessons/${r}`)}}});_1(e,{get until(){return B(r)},children:n,$$slots:{default:!0}})}O()}var x2=(e,t)=>xg(`POST`,`puzzles/${e}`,{body:{moves:t}});function S2(e,t){D(t,!0);let n=new v2,r=j(mc(()=>t.start)),i=j([]),a=j(!1),o=k(()=>w0.againstBots(t.start.setup,t.start.seat)),s=k(()=>t.list.puzzles.findIndex(e=>e.id===t.id)),c=k(()=>$(t.id===t.list.daily?`puzzles.daily`:`puzzles`)),l=()=>$(t.start.setup.partners?`puzzle-goal.we`:`puzzle-goal`,{need:t.start.need,of:t.start.of}),u=k(()=>n.settled&&!B(a)&&B(r).status===`playing`);function d(){(e=>{var t=_(e,2);M(r,t[0]),M(i,t[1])})([t.start,[]]),n.cutTo(t.start.steps.slice(-1).map(({scene:e,cards:t})=>({...e0(e),open:t})))}nf(()=>(d(),()=>n.stop()));function f(e,t){let n=B(r).steps.length-1,i=r0([...e.steps,...e.refutation].slice(n),()=>B(o));if(e.status===`playing`)return i;if(e.status===`solved`)return a0(i,()=>$(`puzzle-solved`),`right`);let a=()=>$(`puzzle-refuted`,{card:t});return a0(i,()=>$(`puzzle-failed`,{card:t}),`wrong`).map(e=>e.tone?e:{...e,aside:e.caption??e.aside,caption:a,tone:`wrong`})}async function p(e){M(a,!0),await f_(async()=>{let a=await x2(t.id,[...B(i),e]);a.status===`solved`&&p1(`puzzles`,t.id),n.add(f(a,e)),(e=>{var t=_(e,2);M(r,t[0]),M(i,t[1])})([a,[...B(i),e]])}),M(a,!1)}function m(){let e=f1(`puzzles`),n=t.list.puzzles.slice(B(s)).find(n=>n.game===t.start.setup.game&&!e.includes(n.id));u_(n?`puzzles/${n.id}`:`puzzles`)}let h=k(()=>n.waiting?n.dismissal:B(r).status===`failed`?{label:$(`try-again`),run:d}:n.settled&&B(r).status===`solved`?{label:$(`puzzles.next`),run:m}:void 0),g=k(()=>{let e=n.beat?.scene,t=()=>B(i).length?$(`puzzle-goal.so-far`,{taken:B(r).taken}):``;return B(u)&&e?{words:()=>`${l()} ${t()} ${my(e,B(o))}`}:null});var v=W();od(`19syc0h`,e=>{_a(()=>{ti.title=`${B(c)??``} · Alkort`})});var y=P(v),b=e=>{{let r=e=>{{let n=k(()=>$(`game-${t.start.setup.game}`)),r=k(()=>$(`difficulty-${t.list.puzzles[B(s)]?.difficulty??1}`));_2(e,{back:`#/puzzles`,get title(){return B(c)},get note(){return`${B(n)??``} · ${B(r)??``}`}})}},l=e=>{og(e,{})},f=e=>{{let t=k(()=>$(`puzzles.restart`)),n=k(()=>!B(i).length||B(a));u2(e,{icon:`undo`,get label(){return B(t)},get disabled(){return B(n)},onclick:d})}},m=k(()=>B(u)?p:void 0);h2(e,{get title(){return B(c)},get people(){return B(o)},get beat(){return n.beat},get proceed(){return B(h)},get advice(){return B(g)},get onmove(){return B(m)},roomy:!0,bar:r,menu:l,tools:f,$$slots:{bar:!0,menu:!0,tools:!0}})}};q(y,e=>{n.beat&&e(b)}),G(e,v),O()}var C2=U(`<li class="svelte-mqkphr"><a class="svelte-mqkphr"><b class="svelte-mqkphr"> </b> <span class="note"> </span> <!></a></li>`),w2=U(`<section class="panel stack svelte-mqkphr"><h2 class="svelte-mqkphr"> </h2> <ul class="plain"></ul></section>`),T2=U(`<p> </p> <a class="button primary svelte-mqkphr" href="#/puzzles/daily"><!> </a> <!>`,1);function E2(e,t){D(t,!0);let n=(e,t)=>{let n=()=>(t?.()).puzzles,a=()=>(t?.()).daily;{let t=k(()=>$(`puzzles`));h1(e,{get title(){return B(t)},children:(e,t)=>{var o=T2(),s=P(o),c=F(s,!0),l=I(s,2),u=N(l),d=e=>{vh(e,{name:`check`})},f=k(()=>r.includes(a()));q(u,e=>{B(f)&&e(d)});var p=I(u,1,!0);E(l),Y(I(l,2),16,()=>new Set(n().map(({game:e})=>e)),e=>e,(e,t)=>{var a=w2(),o=N(a),s=F(o,!0),c=I(o,2);Y(c,20,()=>i,e=>e,(e,i)=>{let a=k(()=>n().filter(e=>e.game===t&&e.difficulty===i)),o=k(()=>B(a).filter(e=>!r.includes(e.id)));var s=W(),c=P(s),l=e=>{var t=C2(),n=N(t),r=N(n),s=F(r,!0),c=I(r,2),l=F(c,!0),u=I(c,2);{let e=k(()=>B(o).length?`next`:`check`);vh(u,{get name(){return B(e)}})}E(n),E(t),L((e,t)=>{Z(n,`href`,`#/puzzles/${(B(o)[0]??B(a)[0]).id??``}`),K(s,e),K(l,t)},[()=>$(`difficulty-${i}`),()=>$(`puzzles.solved`,{solved:B(a).length-B(o).length,count:B(a).length})]),G(e,t)};q(c,e=>{B(a)[0]&&e(l)}),G(e,s)}),E(c),E(a),L(e=>K(s,e),[()=>$(`game-${t}`)]),G(e,a)}),L((e,t)=>{K(c,e),K(p,t)},[()=>$(`puzzles.note`),()=>$(`puzzles.daily`)]),G(e,o)},$$slots:{default:!0}})}},r=f1(`puzzles`),i=[1,2,3,4,5];{let r=(e,t)=>{let r=()=>(t?.()).list,i=()=>(t?.()).puzzle;var a=W(),o=P(a),s=e=>{S2(e,ef({get list(){return r()}},i))},c=e=>{n(e,r)};q(o,e=>{i()?e(s):e(c,-1)}),G(e,a)},i=k(async function(){let e=await xg(`GET`,`puzzles`),n=t.id===`daily`?e.daily:t.id;return{list:e,puzzle:n?{id:n,start:await x2(n,[])}:null}});_1(e,{get until(){return B(i)},children:r,$$slots:{default:!0}})}O()}var e4=1;function t4(e){if(e>e4<<20)throw new vg(`too-large`,`too large`,{mebibytes:e4})}async function n4(e){let t=new Blob([e]).stream().pipeThrough(new CompressionStream(`deflate`)),n=new Uint8Array(await new Response(t).arrayBuffer());return btoa(Array.from(n,e=>String.fromCharCode(e)).join(``)).replaceAll(`+`,`-`).replaceAll(`/`,`_`).replaceAll(`=`,``)}async function r4(e){let t=0,n=new TransformStream({transform(e,n){t4(t+=e.length),n.enqueue(e)}});try{let t=Uint8Array.from(atob(e.replaceAll(`-`,`+`).replaceAll(`_`,`/`)),e=>e.charCodeAt(0)),r=new Blob([t]).stream().pipeThrough(new DecompressionStream(`deflate`)).pipeThrough(n);return await new Response(r).text()}catch{throw t4(t),new vg(`broken-link`)}}var i4=U(`<p> </p> <label class="field"> <input type="file"/></label> <label class="field"> <textarea rows="9" spellcheck="false" autocapitalize="off" class="svelte-1qpaqsu"></textarea></label> <p role="alert" class="svelte-1qpaqsu"><!></p> <button class="button primary"> </button>`,1);function a4(e,t){D(t,!0);let n=j(``),r=j(null);async function i(e){M(r,null);try{t4(e.size),M(n,await a(e),!0),await xg(`POST`,`replays`,{body:{record:B(n),hand:1}}),u_(`record/${await n4(B(n))}/1`)}catch(e){M(r,e)}}let a=e=>new Promise((t,n)=>{let r=new FileReader;r.onload=()=>t(String(r.result)),r.onerror=()=>n(r.error),r.readAsText(e)});function o({currentTarget:e}){e.files?.[0]&&i(e.files[0]),e.value=``}{let t=k(()=>$(`import`));h1(e,{get title(){return B(t)},children:(e,t)=>{var a=i4(),s=P(a),c=F(s,!0),l=I(s,2),u=N(l,!0),d=I(u);E(l);var f=I(l,2),p=N(f),m=I(p);so(m),E(f);var h=I(f,2),g=N(h),_=e=>{{let t=k(()=>t_(B(r)));a_(e,{get text(){return B(t)}})}};q(g,e=>{B(r)&&e(_)}),E(h);var v=I(h,2),y=F(v,!0);L((e,t,n,r,i)=>{K(c,e),K(u,t),K(p,`${n??``} `),v.disabled=r,K(y,i)},[()=>$(`import.note`),()=>$(`import.file`),()=>$(`import.paste`),()=>!B(n).trim(),()=>$(`import.open`)]),V(`change`,d,o),yd(m,()=>B(n),e=>M(n,e)),V(`click`,v,()=>i(new Blob([B(n)]))),G(e,a)},$$slots:{default:!0}})}O()}H([`change`,`click`]);var o4=350,s4=class{#e=j(null);get review(){return B(this.#e)}set review(e){M(this.#e,e)}#t=j(0);get progress(){return B(this.#t)}set progress(e){M(this.#t,e,!0)}#n=j(null);get failure(){return B(this.#n)}set failure(e){M(this.#n,e)}#r=!0;async start({record:e,hand:t,seat:n}){this.failure=null;try{for(;this.#r&&!this.review;){let{done:r,total:i,review:a}=await xg(`POST`,`reviews`,{body:{record:e,hand:t,seat:n}});this.progress=r/(i||1),this.review=a,a||await new Promise(e=>setTimeout(e,o4))}}catch(e){this.failure=e}}stop(){this.#r=!1}};function c4(e,t){let n=dy(e);return n?$(`a-card`,{card:n}):e===`pass`?$(`a-pass`):$(`a-take`,{name:t.name(e.slice(-1))})}var l4=({unit:e},t)=>$(`cost-${e}`,{loss:e===`chance`?Math.round(t*100):t});function u4(e,t,n){let r={played:c4(t.played,n),best:c4(t.best,n)};return t.mistake?$(`judged-mistake`,{...r,cost:l4(e,t.loss)}):$(t.loss?`judged-close`:`judged-best`,r)}var d4=({reason:e},t)=>e?py(e,t):``;function f4({unit:e},{open_hands:t,played:n,best:r}){if(!t)return``;if(t.played===t.best)return $(`open-hands.agrees`);let i=t.best_cards.includes(r)?r:t.best_cards.at(-1)??r;return $(e===`points`?`open-hands.points`:`open-hands`,{card:i,played:n,most:t.best,fewer:t.played})}var p4=U(`<textarea readonly="" rows="2" class="svelte-1bo0qep"></textarea> <button class="button"><!> <span aria-live="polite"> </span></button>`,1);function m4(e,t){D(t,!0);let n=j(void 0),r=j(null);var i=p4(),a=P(i);so(a),Cd(a,e=>M(n,e),()=>B(n));var o=I(a,2),s=N(o);{let e=k(()=>B(r)?`check`:`link`);vh(s,{get name(){return B(e)}})}var c=F(I(s,2),!0);E(o),L(e=>{Z(a,`aria-label`,t.label),md(a,t.url),K(c,e)},[()=>$(B(r)===null?`copy`:B(r)?`copy.done`:`copy.by-hand`)]),wc(`focus`,a,()=>B(n)?.select()),V(`click`,o,async function(){B(n)?.select(),M(r,isSecureContext?await navigator.clipboard.writeText(t.url).then(()=>!0,()=>!1):document.execCommand(`copy`),!0)}),G(e,i),O()}H([`click`]);var h4=U(`<a></a>`),g4=U(`<a><bdi class="clip"> </bdi></a>`),_4=U(`<div class="stack svelte-qkqcig"><b> </b> <p class="note"> </p> <!> <a class="button"><!> </a></div> <nav class="stack svelte-qkqcig"><b> </b> <div class="row"></div></nav> <nav class="stack svelte-qkqcig"><b> </b> <div class="row"></div></nav>`,1);function v4(e,t){D(t,!0);let n=k(()=>t.subject.record),r=k(()=>t.subject.hand),i=k(()=>t.subject.seat),a=k(()=>t.subject.replay),o=k(()=>t.subject.people),s=k(()=>t.subject.path);var c=_4(),l=P(c),u=N(l),d=F(u,!0),f=I(u,2),p=F(f,!0),m=I(f,2);Sl(m,async function(){let e=(await Cg().catch(()=>null))?.base_url??location.href;return new URL(`#/record/${await n4(B(n))}/${B(r)}/${B(i)}`,e).href},null,(e,t)=>{{let n=k(()=>$(`share.link`));m4(e,{get url(){return B(t)},get label(){return B(n)}})}});var h=I(m,2),g=N(h);vh(g,{name:`download`});var _=I(g,1,!0);E(h),E(l);var v=I(l,2),y=N(v),b=F(y,!0),x=I(y,2);Y(x,21,()=>({length:B(a).hands}),au,(e,t,n)=>{var a=h4();a.textContent=n+1,L(()=>{X(a,1,J([`button`,{primary:n+1===B(r)}]),`svelte-qkqcig`),Z(a,`aria-current`,n+1===B(r)),Z(a,`href`,`#/${B(s)??``}/${n+1}/${B(i)??``}`)}),G(e,a)}),E(x),E(v);var S=I(v,2),C=N(S),ee=F(C,!0),te=I(C,2);Y(te,20,()=>B(a).setup.seats,e=>e,(e,t)=>{var n=g4(),a=F(N(n),!0);E(n),L(e=>{X(n,1,J([`button`,{primary:t===B(i)}]),`svelte-qkqcig`),Z(n,`aria-current`,t===B(i)),Z(n,`href`,`#/${B(s)??``}/${B(r)??``}/${t??``}`),K(a,e)},[()=>B(o).label(t)]),G(e,n)}),E(te),E(S),L((e,t,n,r,i,o,s,c)=>{K(d,e),K(p,t),Z(h,`href`,`data:application/toml;charset=utf-8,${n??``}`),Z(h,`download`,`${B(a).setup.game??``}.toml`),K(_,r),Z(v,`aria-label`,i),K(b,o),Z(S,`aria-label`,s),K(ee,c)},[()=>$(`share`),()=>$(`share.note`),()=>encodeURIComponent(B(n)),()=>$(`download-record`),()=>$(`sheet.hand`),()=>$(`sheet.hand`),()=>$(`whose-play`),()=>$(`whose-play`)]),G(e,c),O()}function y4({replay:{steps:e},people:t,seat:n}){return e.flatMap((r,i)=>{let a=e[i-1],o={...e0(r.scene),open:r.cards},s=a?r0([a,r],()=>t):[o],c=s.find(({notable:e})=>e)??s[i0(s)]??o,l=c.caption??c.aside,u={beat:{...c,...l&&{caption:l}}};if(e[i+1]?.by!==n)return[u];let d={beat:o,before:i+1};return c.notable?[u,d]:[d]})}var b4=sl(`<path class="rule svelte-kel1kg"></path><text class="svelte-kel1kg"> </text>`,1),x4=sl(`<path class="drop svelte-kel1kg"></path>`),S4=sl(`<!><circle></circle>`,1),C4=sl(`<rect width="8" height="8"></rect>`),w4=U(`<figure><figcaption><b> </b></figcaption> <svg role="img" class="svelte-kel1kg"><!><polyline class="svelte-kel1kg"></polyline><!><!></svg> <p class="note"> </p></figure>`);function T4(e,t){D(t,!0);let[n,r,i,a]=[300,120,38,10],o=k(()=>t.review.unit),s=k(()=>t.review.decisions),c=k(()=>t.review.result),l=k(()=>[...B(s).flatMap(({expected:e,loss:t})=>[e,e-t]),B(c)??0]),u=k(()=>B(o)===`points`?Math.floor(Math.min(-1,...B(l))):0),d=k(()=>B(o)===`chance`?1:Math.ceil(Math.max(B(o)===`tricks`?6:1,...B(l)))),f=k(()=>({chance:.5,points:0,tricks:3})[B(o)]),p=e=>i+a+e*(n-i-2*a)/Math.max(1,B(s).length),m=e=>r-a-(e-B(u))/(B(d)-B(u))*(r-2*a),h=e=>B(o)===`chance`?`${Math.round(e*100)}%`:String(Number(e.toFixed(1))),g=k(()=>[...B(s).map(({expected:e,loss:t},n)=>`${p(n)},${m(e)} ${p(n)},${m(e-t)}`),B(c)===null?``:`${p(B(s).length)},${m(B(c))}`].join(` `)),_=k(()=>`${$(`graph-${B(o)}`)}: ${B(s).map(({expected:e})=>h(e)).join(`, `)}`);var v=w4(),y=N(v),b=F(N(y),!0);E(y);var x=I(y,2),S=N(x);Y(S,16,()=>[B(u),B(f),B(d)],e=>e,(e,t)=>{var r=b4(),a=P(r),o=I(a),s=F(o,!0);L((e,t,r)=>{Z(a,`d`,`M${i??``} ${e??``}H${n??``}`),Z(o,`x`,i-4),Z(o,`y`,t),K(s,r)},[()=>m(t),()=>m(t)+4,()=>h(t)]),G(e,r)});var C=I(S),ee=I(C);Y(ee,19,()=>B(s),({move:e,expected:t,loss:n,mistake:r})=>e,(e,n,r)=>{let i=()=>B(n).move,a=()=>B(n).expected,o=()=>B(n).loss,s=()=>B(n).mistake;var c=S4(),l=P(c),u=e=>{var t=x4();L((e,n,r)=>Z(t,`d`,`M${e??``} ${n??``}V${r??``}`),[()=>p(B(r)),()=>m(a()),()=>m(a()-o())]),G(e,t)};q(l,e=>{s()&&e(u)});var d=I(l);L((e,n)=>{X(d,0,J({mistake:s(),current:i()===t.current}),`svelte-kel1kg`),Z(d,`cx`,e),Z(d,`cy`,n),Z(d,`r`,s()||i()===t.current?5:3)},[()=>p(B(r)),()=>m(a())]),G(e,c)});var te=I(ee),ne=e=>{var t=C4();L((e,n)=>{Z(t,`x`,e),Z(t,`y`,n)},[()=>p(B(s).length)-4,()=>m(B(c))-4]),G(e,t)};q(te,e=>{B(c)!==null&&e(ne)}),E(x);var re=F(I(x,2),!0);E(v),L((e,t)=>{K(b,e),Z(x,`viewBox`,`0 0 ${n??``} ${r??``}`),Z(x,`aria-label`,B(_)),Z(C,`points`,B(g)),K(re,t)},[()=>$(`graph-${B(o)}`),()=>$(`graph-note`,{start:h(B(s)[0]?.expected??B(f))})]),G(e,v),O()}var E4=U(`<p role="alert"> </p> <button class="button"> </button>`,1),e3=U(`<label class="field"> <progress class="svelte-a6ix5o"></progress></label>`),t3=U(`<p class="note"><!></p>`),n3=U(`<div class="mistake stack svelte-a6ix5o"><p><b> </b> <!> <!></p> <!> <div class="row even"><button class="button svelte-a6ix5o"> </button> <button class="button svelte-a6ix5o"> </button></div></div>`),r3=U(`<p> </p> <!> <!>`,1);function i3(e,t){D(t,!0);let n=k(()=>t.judgement.review),r=k(()=>B(n)?.decisions.filter(({mistake:e})=>e).sort((e,t)=>t.loss-e.loss)??[]),i=e=>Math.floor((t.subject.replay.steps[e-1]?.scene.played.length??0)/t.subject.people.clockwise.length)+1;var a=W(),o=P(a),s=e=>{var n=E4(),r=P(n),i=F(r,!0),a=I(r,2),o=F(a,!0);L((e,t)=>{K(i,e),K(o,t)},[()=>t_(t.judgement.failure),()=>$(`try-again`)]),V(`click`,a,()=>t.judgement.start(t.subject)),G(e,n)},c=e=>{var n=e3(),r=N(n,!0),i=I(r);E(n),L(e=>{K(r,e),md(i,t.judgement.progress)},[()=>$(`judging`)]),G(e,n)},l=e=>{var a=r3(),o=P(a),s=F(o,!0),c=I(o,2);Y(c,17,()=>B(r).slice(0,3),e=>e.move,(e,r)=>{var a=n3(),o=N(a),s=N(o),c=F(s,!0),l=I(s,2);{let e=k(()=>u4(B(n),B(r),t.subject.people));a_(l,{get text(){return B(e)}})}var u=I(l,2);{let e=k(()=>d4(B(r),t.subject.people));a_(u,{get text(){return B(e)}})}E(o);var d=I(o,2),f=e=>{var t=t3(),i=N(t);{let e=k(()=>f4(B(n),B(r)));a_(i,{get text(){return B(e)}})}E(t),G(e,t)};q(d,e=>{B(r).open_hands&&e(f)});var p=I(d,2),m=N(p),h=F(m,!0),g=I(m,2),_=F(g,!0);E(p),E(a),L((e,t,n)=>{K(c,e),K(h,t),K(_,n)},[()=>$(`at-trick`,{trick:i(B(r).move)}),()=>$(`show-me`),()=>$(`try-from-here`)]),V(`click`,m,()=>t.onshow(B(r).move)),V(`click`,g,()=>t.onretry(B(r).move)),G(e,a)});var l=I(c,2),u=e=>{T4(e,{get review(){return B(n)},get current(){return t.current}})};q(l,e=>{B(n).decisions.length&&e(u)}),L(e=>K(s,e),[()=>$(`mistakes`,{count:B(r).length})]),G(e,a)};q(o,e=>{t.judgement.failure?e(s):B(n)?e(l,-1):e(c,1)}),G(e,a),O()}H([`click`]);var a3=U(`<!> <!>`,1),o3=U(`<!> <!> <!>`,1),s3=U(`<h2> </h2> <!>`,1),c3=U(`<button class="button"> </button>`),l3=U(`<!> <button class="button primary"> </button>`,1);function u3(e,t){D(t,!0);let n=e=>{{let n=k(()=>B(f)?.before);i3(e,{get subject(){return t.subject},get judgement(){return r},get current(){return B(n)},onshow:g,onretry:_})}},r=new s4,i=j(0),a=j(!1),o=j(Er(o2.current?null:`summary`)),s=k(()=>t.subject.people),c=k(()=>t.subject.hand),l=k(()=>t.subject.seat),u=k(()=>t.subject.replay),d=k(()=>y4(t.subject)),f=k(()=>B(d)[B(i)]),p=k(()=>$(`review-of`,{hand:B(c)}));nf(()=>(r.start(t.subject),()=>r.stop()));let m=k(()=>{let{review:e}=r,t=e?.decisions.find(({move:e})=>e===B(f)?.before);if(!e||!t)return null;let n=()=>B(a)&&f4(e,t)||d4(t,B(s));return{words:()=>`${u4(e,t,B(s))} ${n()}`,move:t.mistake?t.best:t.played}});function h(e){M(i,Math.max(0,Math.min(B(d).length-1,e)),!0),B(f)?.beat.caption&&ny(B(f).beat.caption())}function g(e){M(o,null),h(B(d).findIndex(({before:t})=>t===e))}let _=e=>m_(()=>({record:B(u).practice_record,from:{hand:B(c),moves:e-1},seats:h_(B(u).setup.seats,B(l),Q.level),hints:!0}));var v=a3();od(`i14f4c`,e=>{_a(()=>{ti.title=`${B(p)??``} · Alkort`})}),wc(`keydown`,ei,function({key:e,altKey:t,metaKey:n,defaultPrevented:r}){let a={ArrowLeft:-1,ArrowRight:1}[e];!a||t||n||r||document.querySelector(`dialog`)||h(B(i)+a)});var y=P(v),b=e=>{let r=k(()=>B(f).before);{let l=e=>{{let n=k(()=>$(`saved.hand`,{hand:B(c)})),r=k(()=>B(i)+1),a=k(()=>B(d).length);_2(e,{get back(){return t.subject.back},get title(){return B(n)},get note(){return`${B(r)??``} / ${B(a)??``}`}})}},u=e=>{var t=a3(),n=P(t),r=e=>{{let t=k(()=>$(`summary`));u2(e,{icon:`graph`,get label(){return B(t)},onclick:()=>M(o,`summary`)})}};q(n,e=>{o2.current||e(r)});var i=I(n,2);{let e=k(()=>$(`menu`));u2(i,{icon:`menu`,get label(){return B(e)},onclick:()=>M(o,`sharing`)})}G(e,t)},g=e=>{var t=o3(),n=P(t);{let e=k(()=>$(B(a)?`own-cards`:`all-cards`));u2(n,{icon:`eye`,get label(){return B(e)},onclick:()=>M(a,!B(a))})}var r=I(n,2);{let e=k(()=>$(`step-back`));u2(r,{icon:`back`,get label(){return B(e)},onclick:()=>h(B(i)-1)})}var o=I(r,2);{let e=k(()=>$(`step-on`));u2(o,{icon:`next`,get label(){return B(e)},onclick:()=>h(B(i)+1)})}G(e,t)},v=e=>{var t=s3(),r=P(t),i=F(r,!0),a=I(r,2);n(a),L(()=>K(i,B(p))),G(e,t)},y=k(()=>B(a)?B(f).beat:{...B(f).beat,open:void 0}),b=k(()=>B(r)?{label:$(`try-from-here`),run:()=>_(B(r)),optional:!0}:void 0);h2(e,{get title(){return B(p)},get people(){return B(s)},get beat(){return B(y)},get advice(){return B(m)},get proceed(){return B(b)},lastTrick:!1,roomy:!0,bar:l,menu:u,tools:g,side:v,$$slots:{bar:!0,menu:!0,tools:!0,side:!0}})}};q(y,e=>{B(f)&&e(b)});var x=I(y,2),S=e=>{eg(e,{get title(){return B(p)},onclose:()=>M(o,null),actions:e=>{var t=l3(),n=P(t),r=e=>{var t=c3(),n=F(t,!0);L(e=>K(n,e),[()=>$(`share`)]),V(`click`,t,()=>M(o,`sharing`)),G(e,t)};q(n,e=>{B(o)===`summary`&&e(r)});var i=I(n,2),a=F(i,!0);L(e=>K(a,e),[()=>$(`step-through`)]),V(`click`,i,()=>M(o,null)),G(e,t)},children:(e,r)=>{var i=W(),a=P(i),s=e=>{n(e)},c=e=>{v4(e,{get subject(){return t.subject}})};q(a,e=>{B(o)===`summary`?e(s):e(c,-1)}),G(e,i)},$$slots:{actions:!0,default:!0}})};q(x,e=>{B(o)&&e(S)}),G(e,v),O()}H([`click`]);async function d3(e,t,n,r){let[i,a]=e===`record`?[await r4(t),null]:await Promise.all([bg(`GET`,`tables/${t}/record`).then(e=>e.text()),xg(`GET`,`tables/${t}/room`,{token:ep(t)})]),o=r??a?.you??`N`,s=await xg(`POST`,`replays`,{body:{record:i,hand:n,seat:o}}),c=s.setup.seats.map(e=>{let t=s.players[e]??``;return{seat:e,name:t,kind:/^[a-z]+ bot$/.test(t)?`bot`:`human`}}),l=a?.seats.map(({seat:e,kind:t,name:n})=>({seat:e,kind:t,name:n}))??c;return{record:i,hand:n,seat:o,replay:s,people:new w0(s.setup,a?.you??null,l,o),path:`${e}/${t}`,back:a?`#/t/${t}`:`#/`}}function f3(e,t){D(t,!0);{let n=(e,t=p)=>{u3(e,{get subject(){return t()}})},r=k(()=>d3(t.page,t.source,t.hand,t.seat));_1(e,{get until(){return B(r)},children:n,$$slots:{default:!0}})}O()}var p3={id:`rules-ranking`,ladder:!0},m3={id:`rules-tricks`,examples:[{cards:`JD 2H 6C 8H`,winner:`2H`,over:`JD`,reason:`higher`},{cards:`AC AS 6D JH`,winner:`AC`,over:`AS`,reason:`earlier-of-equals`}]},h3={id:`rules-sevens`,examples:[{cards:`7S KD 8C 3H`,winner:`7S`,reason:`led-seven`}]},g3={id:`rules-rubbish`,examples:[{cards:`KS 2C 9C 4D`,winner:`2C`,over:`KS`,reason:`rubbish-takes`}]},_3=(...e)=>e.map(e=>({id:`rules-${e}`})),v3={alkort:[..._3(`aim-alkort`),p3,m3,h3,..._3(`showing`,`drawing`,`match-alkort`)],treikort:[..._3(`aim-treikort`),p3,m3,h3,..._3(`pope`,`tribute`,`match-treikort`)],"alkort-traditional":[..._3(`aim-traditional`),p3,m3,h3,g3,..._3(`stock`,`showing-partner`,`runs`)],"alkort-two":[..._3(`aim-two`),p3,m3,h3,g3,..._3(`stock`,`runs`)],"treikort-traditional":[..._3(`aim-treikort-traditional`),p3,m3,h3,..._3(`pope`,`tribute`,`match-treikort`)]},y3=U(`<li><div role="img" class="svelte-1jyqext"><!></div> </li>`),b3=U(`<figure class="svelte-1jyqext"><ol class="plain svelte-1jyqext"></ol> <figcaption><!></figcaption></figure>`);function x3(e,t){D(t,!0);let n=k(()=>t.example.cards.split(` `).slice(0,t.setup.seats.length));var r=b3(),i=N(r);Y(i,22,()=>B(n),e=>e,(e,n,r)=>{var i=y3(),a=N(i),o=N(a);{let e=k(()=>Tf(t.setup,n,B(r)));_g(o,{get card(){return n},get mark(){return B(e)}})}E(a);var s=I(a);E(i),L((e,r)=>{X(i,1,J({won:n===t.example.winner}),`svelte-1jyqext`),Z(a,`aria-label`,e),K(s,` ${r??``}`)},[()=>fh(n),()=>[!B(r)&&$(`example-led`),n===t.example.winner&&$(`example-wins`)].filter(Boolean).join(`, `)]),G(e,i)}),E(i);var a=I(i,2),o=N(a);{let e=k(()=>$(`reason-${t.example.reason}`,{card:t.example.winner,over:t.example.over??``}));a_(o,{get text(){return B(e)}})}E(a),E(r),G(e,r),O()}var S3=U(`<div class="panel"><!></div>`),C3=U(`<div class="examples svelte-106isyb"></div>`),w3=U(`<section class="stack svelte-106isyb"><!> <p><!></p> <!> <!></section>`);function T3(e,t){D(t,!0);let n=k(()=>({game:t.setup.game,tribute:`every-hand`,...t.setup.rules}));var r=W();Y(P(r),17,()=>[...v3[t.setup.game],{id:`rules-sources`}],({id:e,examples:t=[],ladder:n})=>e,(e,r)=>{let i=()=>B(r).id,a=Tt(()=>g(B(r).examples,()=>[],!0)),o=()=>B(r).ladder;var s=w3(),c=N(s);ad(c,()=>`h${t.level}`,!1,(e,t)=>{X(e,0,`heading svelte-106isyb`);var n=cl();L(e=>K(n,e),[()=>$(`${i()}.title`)]),G(t,n)});var l=I(c,2),u=N(l);{let e=k(()=>$(i(),B(n)));a_(u,{get text(){return B(e)}})}E(l);var d=I(l,2),f=e=>{var n=S3();n2(N(n),{get setup(){return t.setup}}),E(n),G(e,n)};q(d,e=>{o()&&e(f)});var p=I(d,2),m=e=>{var n=C3();Y(n,21,()=>B(a),e=>e.cards,(e,n)=>{x3(e,{get setup(){return t.setup},get example(){return B(n)}})}),E(n),G(e,n)};q(p,e=>{B(a).length&&e(m)}),E(s),G(e,s)}),G(e,r),O()}var E3=U(`<!> <button class="button primary"> </button>`,1),e6=U(`<p role="alert"> </p>`),t6=U(`<a class="button"> </a>`),n6=U(`<!> <nav class="row"></nav>`,1);function r6(e,t){D(t,!0);let n=Object.values(Tg).flat(),r=k(()=>n.find(e=>e===t.game)??`alkort`);{let t=k(()=>$(`game-${B(r)}`));h1(e,{get title(){return B(t)},children:(e,t)=>{var i=n6(),a=P(i);Sl(a,()=>wg(B(r)),null,(e,t)=>{var n=E3(),i=P(n);T3(i,{get setup(){return B(t)},level:2});var a=I(i,2),o=F(a,!0);L(e=>K(o,e),[()=>$(`play.${Eg(B(r))}`)]),V(`click`,a,()=>g_(B(t),`bots`)),G(e,n)},(e,t)=>{var n=e6(),r=F(n,!0);L(e=>K(r,e),[()=>t_(B(t))]),G(e,n)});var o=I(a,2);Y(o,20,()=>n.filter(e=>e!==B(r)),e=>e,(e,t)=>{var n=t6(),r=F(n,!0);L(e=>{Z(n,`href`,`#/rules/${t??``}`),K(r,e)},[()=>$(`game-${t}`)]),G(e,n)}),E(o),L(e=>Z(o,`aria-label`,e),[()=>$(`rules`)]),G(e,i)},$$slots:{default:!0}})}O()}H([`click`]);var i6=U(`<p role="alert"> </p>`),a6=U(`<p> </p> <div class="row"><a class="button primary"> </a> <button class="button"> </button></div>`,1);function o6(e,t){D(t,!0);let n=j(null),r=j(!1);function i(){tp(t.id,{token:t.token}),function(e){location.replace(`#/${e}`)}(`t/${t.id}`)}nf(async()=>{try{await xg(`GET`,`tables/${t.id}/room`,{token:t.token}),M(r,(ep(t.id)??t.token)!==t.token),B(r)||i()}catch(e){M(n,e,!0)}});{let a=k(()=>$(`personal-link`));h1(e,{get title(){return B(a)},children:(e,a)=>{var o=W(),s=P(o),c=e=>{var t=i6(),r=F(t,!0);L(e=>K(r,e),[()=>t_(B(n))]),G(e,t)},l=e=>{var n=a6(),r=P(n),a=F(r,!0),o=I(r,2),s=N(o),c=F(s,!0),l=I(s,2),u=F(l,!0);E(o),L((e,n,r)=>{K(a,e),Z(s,`href`,`#/t/${t.id??``}`),K(c,n),K(u,r)},[()=>$(`claim-another`),()=>$(`claim-another.keep`),()=>$(`claim-another.replace`)]),V(`click`,l,i),G(e,n)};q(s,e=>{B(n)?e(c):B(r)&&e(l,1)}),G(e,o)},$$slots:{default:!0}})}O()}H([`click`]);var s6=U(`<p><b><bdi> </bdi></b> <bdi> </bdi></p>`),c6=U(`<p class="note"> </p>`),l6=U(`<div class="lines svelte-13pwep8" role="group" tabindex="0"></div> <form class="svelte-13pwep8"><input data-first="" autocomplete="off" enterkeyhint="send"/> <button class="button primary svelte-13pwep8"> </button></form>`,1),u6=U(`<!> <!>`,1);function d6(e,t){D(t,!0);let n=tf(t,`session`,7),r=j(``);async function i(e){e.preventDefault();let t=B(r).trim();M(r,``),t&&!await n().command(`/chat`,{text:t})&&M(r,B(r)||t,!0)}function a(e){n().chat.length&&(e.scrollTop=e.scrollHeight),n().unread=0}var o=u6(),s=P(o),c=e=>{var t=l6(),o=P(t);Y(o,21,()=>n().chat,au,(e,t)=>{let n=()=>B(t).name,r=()=>B(t).seat,i=()=>B(t).text;var a=s6(),o=N(a),s=F(N(o),!0);E(o);var c=F(I(o,2),!0);E(a),L(e=>{K(s,e),K(c,i())},[()=>n()||$(`seat-${r()}`)]),G(e,a)},e=>{var t=c6(),n=F(t,!0);L(e=>K(n,e),[()=>$(`chat.empty`)]),G(e,t)}),E(o),sd(o,()=>a);var s=I(o,2),c=N(s);pd(c);var l=F(I(c,2),!0);E(s),L((e,t,n)=>{Z(o,`aria-label`,e),Z(c,`aria-label`,t),K(l,n)},[()=>$(`chat.lines`),()=>$(`chat.message`),()=>$(`chat.send`)]),wc(`submit`,s,i),yd(c,()=>B(r),e=>M(r,e)),G(e,t)};q(s,e=>{Q.chatMuted||e(c)});var l=I(s,2);{let e=k(()=>$(`chat.mute`));ng(l,{get label(){return B(e)},get checked(){return Q.chatMuted},onchange:e=>yf({chatMuted:e})})}G(e,o),O()}var f6=sl(`<svg viewBox="-50 -50 100 100" aria-hidden="true" class="svelte-m2wjpw"><path></path></svg>`),p6=U(`<div><!></div>`);function m6(e,t){var n=p6(),r=N(n),i=e=>{var t=f6(),n=F(t);L(()=>Z(n,`d`,Cf)),G(e,t)},a=e=>{vh(e,{name:`mitre`})};q(r,e=>{t.emblem===`rose`?e(i):e(a,-1)}),E(n),L(()=>X(n,1,J(t.emblem),`svelte-m2wjpw`)),G(e,n)}var h6=3,g6=5;function _6(e){return{round:Math.ceil(e/h6),hand:(e-1)%h6+1}}var v6=e=>$(e>g6?`stroka`:`mukur`);function y6({points:e,tricks:t,run:n},r){let i=t=>C0(e,t)>0,a=r.sides.find(i)??[],o=r.sides.find(e=>!i(e))??[],s=r.aboutAll(`hand-won`,a),c={won:C0(t,a),lost:C0(t,o),points:S0(e,a[0]??`N`)};return n?{title:`${v6(n)}!`,detail:`${s}. ${$(`hand-run`,{run:n})}`,emblem:`rose`}:{title:s,detail:$(`hand-score`,c),emblem:null}}function b6(e,t){let{pope:n,pope_before:r}=e;if(!e.pope_decided){let{hand:t}=_6(e.number);return{title:$(`hand-over`,{hand:t}),detail:$(`hand-over.left`,{left:h6-t}),emblem:null}}let i=r&&r!==n?t.about(`pope-falls`,r):``;if(!n){let e=i?`fallen-mitre`:null;return{title:i||$(`no-pope`),detail:$(`no-pope.detail`),emblem:e}}let a=t.about(`pope-earned`,n,{tricks:S0(e.toward_pope,n)});return{title:t.about(n===r?`pope-stays`:`pope-rises`,n),detail:i?`${a} ${i}.`:a,emblem:`mitre`}}var x6=U(`<tr><th scope="row" class="clip svelte-awfaop"><bdi> </bdi></th><td class="way svelte-awfaop"><!></td><td><b> </b></td><td> </td></tr>`),S6=U(`<table class="svelte-awfaop"><thead class="svelte-awfaop"><tr><td></td><th scope="col"> </th><th scope="col"> </th><th scope="col"> </th></tr></thead><tbody class="svelte-awfaop"></tbody></table>`),C6=U(`<p class="svelte-awfaop"><bdi class="clip"> </bdi> <b class="svelte-awfaop"> </b></p>`),w6=U(`<div class="points svelte-awfaop"><!> <p class="note svelte-awfaop"> </p></div>`);function T6(e,t){D(t,!0);let n=k(()=>t.people.setup.rules.target??0);var r=W(),i=P(r),a=e=>{var n=S6(),r=N(n),i=N(r),a=I(N(i)),o=F(a,!0),s=I(a),c=F(s,!0),l=F(I(s),!0);E(i),E(r);var u=I(r);Y(u,20,()=>t.people.clockwise,e=>e,(e,n)=>{var r=x6(),i=N(r),a=F(N(i),!0);E(i);var o=I(i),s=N(o);{let e=k(()=>S0(t.scene.toward_pope,n));ev(s,{get tricks(){return B(e)}})}E(o);var c=I(o),l=F(N(c),!0);E(c);var u=F(I(c),!0);E(r),L((e,t,n)=>{K(a,e),K(l,t),K(u,n)},[()=>t.people.label(n),()=>S0(t.scene.titles,n),()=>S0(t.scene.totals,n)]),G(e,r)}),E(u),E(n),L((e,t,n)=>{K(o,e),K(c,t),K(l,n)},[()=>$(`standings.thirteen`),()=>$(`standings.titles`),()=>$(`standings.tricks`)]),G(e,n)},o=e=>{var r=w6(),i=N(r);Y(i,17,()=>t.people.sides,e=>e[0],(e,n)=>{var r=C6(),i=N(r),a=F(i,!0),o=F(I(i,2),!0);E(r),L((e,t)=>{K(a,e),K(o,t)},[()=>t.people.sideLabel(B(n)),()=>S0(t.scene.totals,B(n)[0]??`N`)]),G(e,r)});var a=F(I(i,2),!0);E(r),L(e=>K(a,e),[()=>$(`standings.target`,{target:B(n)})]),G(e,r)};q(i,e=>{t.scene.titles?e(a):e(o,-1)}),G(e,r),O()}var E6=U(`<a class="button" href="#/"> </a>`),eb=U(`<a class="button"> </a> <!> <button class="button primary" data-first=""> </button>`,1),tb=U(`<li class="svelte-j0ndig"><span class="who svelte-j0ndig"><bdi class="clip svelte-j0ndig"> </bdi> <span class="note"> </span></span> <!></li>`),nb=U(`<div class="halves svelte-j0ndig"><div class="stack svelte-j0ndig"><div class="verdict svelte-j0ndig"><!> <p> </p></div> <!></div> <ul class="plain stack svelte-j0ndig"></ul></div>`);function rb(e,t){let n=ll();D(t,!0);let r=k(()=>function(e,t){return e.toward_pope?b6(e,t):y6(e,t)}(t.ended.row,t.people)),i=k(()=>B(r).title),a=k(()=>B(r).detail),o=k(()=>B(r).emblem),s=k(()=>t.scene.titles&&_6(t.ended.row.number+1).hand===1),c=k(()=>t.scene.winners?`result`:B(s)?`round`:`hand`);da(()=>{B(o)&&Tv(`fanfare`)}),eg(e,{get title(){return B(i)},get onclose(){return t.onclose},actions:e=>{var r=eb(),i=P(r),a=F(i,!0),o=I(i,2),l=e=>{var t=E6(),n=F(t,!0);L(e=>K(n,e),[()=>$(`put-aside`)]),G(e,t)};q(o,e=>{B(s)&&!t.scene.winners&&e(l)});var u=I(o,2),d=F(u,!0);L((e,r)=>{Z(i,`href`,t.reviewLink),K(a,e),Z(u,`aria-describedby`,n),K(d,r)},[()=>$(`review`),()=>$(`next.${B(c)}`)]),V(`click`,u,function(...e){t.onclose?.apply(this,e)}),G(e,r)},children:(e,r)=>{var i=nb(),s=N(i),c=N(s),l=N(c),u=e=>{m6(e,{get emblem(){return B(o)}})};q(l,e=>{B(o)&&e(u)});var d=I(l,2),f=F(d,!0);E(c),T6(I(c,2),{get people(){return t.people},get scene(){return t.scene}}),E(s);var p=I(s,2);Y(p,20,()=>t.people.sides.flat(),e=>e,(e,n)=>{var r=tb(),i=N(r),a=N(i),o=F(a,!0),s=F(I(a,2),!0);E(i);var c=I(i,2);{let e=k(()=>t.ended.cards[n]??[]);u0(c,{get cards(){return B(e)},get setup(){return t.people.setup}})}E(r),L((e,t)=>{K(o,e),K(s,t)},[()=>t.people.label(n),()=>$(`tricks`,{tricks:S0(t.ended.row.tricks,n)})]),G(e,r)}),E(p),E(i),L(()=>{Z(d,`id`,n),K(f,B(a))}),G(e,i)},$$slots:{actions:!0,default:!0}}),O()}H([`click`]);var ib=class{#e=j(null);#t=j(!1);get asking(){return B(this.#t)}set asking(e){M(this.#t,e,!0)}async ask(e){this.asking=!0,await f_(async()=>M(this.#e,await e.ask(`GET`,`/hint`))),this.asking=!1}advice({version:e,latest:t},n){if(!t||B(this.#e)?.version!==e)return null;let{move:r,reason:i}=B(this.#e);return{words:()=>`${fy(r,n,t)}. ${py(i,n)}`,move:r}}},ab=U(`<button class="button primary" data-first=""> </button>`),ob=U(`<a class="button primary"> </a>`),sb=U(`<a class="button" href="#/"> </a> <a class="button"> </a> <!>`,1),cb=U(`<div class="won svelte-yky038"><!></div>`),lb=U(`<!> <!> <p role="status" class="svelte-yky038"> </p>`,1);function ub(e,t){D(t,!0);let n=()=>f_(async()=>{let{id:e}=await t.session.ask(`POST`,`/rematch`,{});t.session.token&&tp(e,{token:t.session.token}),u_(`t/${e}`)});{let r=e=>{var r=sb(),i=P(r),a=F(i,!0),o=I(i,2),s=F(o,!0),c=I(o,2),l=e=>{var t=ab(),r=F(t,!0);L(e=>K(r,e),[()=>$(`rematch`)]),V(`click`,t,n),G(e,t)},u=e=>{var n=ob(),r=F(n,!0);L(e=>{Z(n,`href`,`#/t/${t.room.rematch??``}`),K(r,e)},[()=>$(`rematch.watch`)]),G(e,n)};q(c,e=>{t.room.you?e(l):t.room.rematch&&e(u,1)}),L((e,n)=>{K(a,e),Z(o,`href`,t.reviewLink),K(s,n)},[()=>$(`home`),()=>$(`review.share`)]),G(e,r)},i=k(()=>t.people.aboutAll(`match-won`,t.winners));eg(e,{get title(){return B(i)},get onclose(){return t.onclose},actions:r,children:(e,n)=>{var r=lb(),i=P(r),a=e=>{var t=cb();m6(N(t),{emblem:`rose`}),E(t),G(e,t)},o=k(()=>t.people.you&&t.winners.includes(t.people.you));q(i,e=>{B(o)&&e(a)});var s=I(i,2);vu(s,()=>t.sheet);var c=F(I(s,2),!0);L(e=>K(c,e),[()=>t.room.rematch&&t.session.hasCompany?$(`rematch.waiting`):``]),G(e,r)},$$slots:{actions:!0,default:!0}})}O()}H([`click`]);var db=U(`<p class="panel offline svelte-t2c0k5"> </p>`),fb=U(`<p class="panel svelte-t2c0k5"> <button class="button primary svelte-t2c0k5"> </button></p>`),pb=U(`<p class="panel svelte-t2c0k5"><span> </span> <button class="button primary svelte-t2c0k5"> </button></p>`),mb=U(`<p class="panel said svelte-t2c0k5" aria-hidden="true"><span class="lines svelte-t2c0k5"><b><bdi> </bdi></b> <bdi> </bdi></span></p>`),hb=U(`<!> <!>`,1);function gb(e,t){D(t,!0);let n=k(()=>t.people.you&&!t.session.latest?.winners),r=k(()=>t.room.seats.filter(({seat:e,can_stand_in:n})=>n&&e!==t.room.you));var i=hb(),a=P(i),o=e=>{var t=db(),n=F(t,!0);L(e=>K(n,e),[()=>$(`reconnecting`)]),G(e,t)},s=e=>{var n=fb(),r=N(n),i=I(r),a=F(i,!0);E(n),L((e,t)=>{K(r,`${e??``} `),K(a,t)},[()=>$(`stand-in.yours`),()=>$(`stand-in.reclaim`)]),V(`click`,i,()=>t.session.command(`/reclaim`)),G(e,n)},c=k(()=>B(n)&&t.people.you&&t.people.info(t.people.you).stand_in),l=e=>{var n=W();Y(P(n),17,()=>B(r),({seat:e,connected:t})=>e,(e,n)=>{let r=()=>B(n).seat,i=()=>B(n).connected;var a=pb(),o=N(a),s=F(o,!0),c=I(o,2),l=F(c,!0);E(a),L((e,t)=>{K(s,e),K(l,t)},[()=>$(i()?`stand-in.idle`:`stand-in.away`,{name:t.people.name(r())}),()=>$(`stand-in`)]),V(`click`,c,()=>t.session.command(`/seats/${r()}/stand-in`)),G(e,a)}),G(e,n)};q(a,e=>{t.session.connected?B(c)?e(s,1):B(n)&&e(l,2):e(o)});var u=I(a,2),d=e=>{var n=mb(),r=N(n),i=N(r),a=F(N(i),!0);E(i);var o=F(I(i,2),!0);E(r),E(n),L(e=>{K(a,e),K(o,t.session.overheard.text)},[()=>t.people.name(t.session.overheard.seat)]),G(e,n)};q(u,e=>{t.session.overheard&&t.session.unread&&e(d)}),G(e,i),O()}H([`click`]);var _b=U(`<b class="clip svelte-1l58ksc"> </b> <span class="note clip svelte-1l58ksc"> </span>`,1),vb=U(`<span class="tricks svelte-1l58ksc"><bdi class="clip"> </bdi> <!><!> <bdi class="clip"> </bdi></span> <span class="note clip svelte-1l58ksc"> </span>`,1),yb=U(`<button class="svelte-1l58ksc"><!></button>`);function bb(e,t){D(t,!0);let n=k(()=>t.people.setup.rules),r=k(()=>B(n).target),i=k(()=>B(n).rounds),a=e=>S0(t.scene.totals,e[0]??`N`);var o=yb(),s=N(o),c=e=>{let n=k(()=>_6(t.scene.hand_number)),r=k(()=>B(n).round),a=k(()=>B(n).hand);var o=_b(),s=P(o),c=F(s,!0),l=F(I(s,2),!0);L((e,t)=>{K(c,e),K(l,t)},[()=>$(B(r)>B(i)?`round.extra`:`round`,{round:B(r),rounds:B(i)}),()=>$(`round.hand`,{hand:B(a)})]),G(e,o)},l=e=>{let n=k(()=>t.people.sides),i=k(()=>_(B(n),2)),o=k(()=>g(B(i)[0],()=>[],!0)),s=k(()=>g(B(i)[1],()=>[],!0));var c=vb(),l=P(c),u=N(l),d=F(u,!0),f=I(u,2);{let e=k(()=>C0(t.scene.tricks,B(o)));nv(f,{get tricks(){return B(e)}})}var p=I(f);{let e=k(()=>C0(t.scene.tricks,B(s)));nv(p,{get tricks(){return B(e)}})}var m=F(I(p,2),!0);E(l);var h=F(I(l,2),!0);L((e,t,n)=>{K(d,e),K(m,t),K(h,n)},[()=>t.people.sideLabel(B(o)),()=>t.people.sideLabel(B(s)),()=>$(`score`,{ours:a(B(o)),theirs:a(B(s)),target:B(r)??0})]),G(e,c)};q(s,e=>{B(i)?e(c):e(l,-1)}),E(o),L(e=>Z(o,`title`,e),[()=>$(`sheet`)]),V(`click`,o,function(...e){t.onclick?.apply(this,e)}),G(e,o),O()}H([`click`]);var xb=U(`<p class="note"> </p>`),Sb=U(`<button> </button>`),Cb=U(`<button type="button" class="button svelte-a590k0"> </button>`),wb=U(`<div class="seat svelte-a590k0" role="group"><!> <span class="who svelte-a590k0"><bdi class="clip svelte-a590k0"> </bdi><span class="note"> </span></span> <!> <!></div>`),Tb=U(`<div class="side svelte-a590k0"><!> <div></div></div>`),Eb=U(`<form class="stack"><!> <!></form>`);function e8(e,t){D(t,!0);let n=({kind:e,next_name:n})=>e===`open`||e===`bot`&&!n&&!t.room.practice&&!t.session.latest?.winners;function r(e){return e.next_name?$(`seat-next`,{name:e.next_name}):e.kind===`bot`?$(`seat-bot`,{level:$(`level-${e.level}`)}):e.kind===`open`?``:[e.seat===t.room.you&&$(`you`),e.seat===t.room.host&&$(`role-host`),e.stand_in?$(`role-stand-in`):!e.connected&&$(`role-away`)].filter(Boolean).join(` · `)}let i=(e,n)=>t.session.command(`/seats/${e}`,{occupant:n},`PUT`),a=k(()=>t.room.setup.partners?[0,1].map(e=>t.room.seats.filter((t,n)=>n%2===e)):[t.room.seats]);var o=Eb(),s=N(o),c=e=>{s_(e,{})},l=k(()=>!t.room.you&&t.room.seats.some(n));q(s,e=>{B(l)&&e(c)}),Y(I(s,2),17,()=>B(a),au,(e,a)=>{var o=Tb(),s=N(o),c=e=>{var t=xb(),n=F(t,!0);L(e=>K(n,e),[()=>$(`partners`)]),G(e,t)};q(s,e=>{t.room.setup.partners&&e(c)});var l=I(s,2);Y(l,21,()=>B(a),e=>e.seat,(e,a)=>{let o=k(()=>B(a).seat),s=k(()=>B(a).kind),c=k(()=>B(s)===`open`?$(`seat-free`):t.people.name(B(o)));var l=wb(),u=N(l);x0(u,{get people(){return t.people},get seat(){return B(o)}});var d=I(u,2),f=N(d),p=F(f,!0),m=F(I(f),!0);E(d);var h=I(d,2),g=e=>{var n=Sb(),r=F(n,!0);L(e=>{X(n,1,J([`button`,{primary:!t.room.you}]),`svelte-a590k0`),md(n,B(o)),K(r,e)},[()=>$(`sit-here`)]),G(e,n)},_=k(()=>t.room.you?B(s)===`open`:n(B(a)));q(h,e=>{B(_)&&e(g)});var v=I(h,2),y=e=>{let t=k(()=>B(s)===`human`?`remove`:B(s)===`open`?`add-bot`:`free`);var n=Cb(),r=F(n,!0);L(e=>K(r,e),[()=>$(`host.${B(t)}`)]),V(`click`,n,()=>i(B(o),B(s)===`bot`?`open`:Q.level)),G(e,n)};q(v,e=>{t.session.isHost&&B(o)!==t.room.you&&!(t.room.started&&B(s)===`bot`)&&e(y)}),E(l),L((e,t)=>{Z(l,`aria-label`,`${e??``}: ${B(c)??``}`),K(p,B(c)),K(m,t)},[()=>$(`seat-${B(o)}`),()=>r(B(a))]),G(e,l)}),E(l),E(o),G(e,o)}),E(o),wc(`submit`,o,function(e){e.preventDefault();let n=e.submitter.value;t.room.you?t.session.command(`/seat`,{seat:n}):t.session.join(n)}),G(e,o),O()}H([`click`]);var t8=U(`<th scope="col" class="clip svelte-8fezen"><bdi> </bdi></th>`),n8=U(`<span class="pope svelte-8fezen" role="img"><!></span>`),r8=U(`<span class="note svelte-8fezen"> </span>`),i8=U(`<td class="svelte-8fezen"> <!></td>`),a8=U(`<tr><th scope="row" class="svelte-8fezen"><a class="svelte-8fezen"> </a></th><!></tr>`),o8=U(`<td class="svelte-8fezen"> </td>`),s8=U(`<tr><th scope="row" class="svelte-8fezen"> </th><!></tr>`),c8=U(`<table class="svelte-8fezen"><thead class="svelte-8fezen"><tr><th scope="col" class="svelte-8fezen"> </th><!></tr></thead><tbody></tbody><tfoot class="svelte-8fezen"></tfoot></table> <p class="note svelte-8fezen"> </p>`,1);function l8(e,t){D(t,!0);let n=k(()=>t.rows.slice(0,t.scene.hand_number-(t.scene.phase.kind===`over`?0:1))),r=k(()=>t.people.sides.map(e=>({side:e,seat:e[0]??`N`})));var i=c8(),a=P(i),o=N(a),s=N(o),c=N(s),l=F(c,!0);Y(I(c),17,()=>B(r),({side:e,seat:t})=>t,(e,n)=>{let r=()=>B(n).side;var i=t8(),a=F(N(i),!0);E(i),L(e=>K(a,e),[()=>t.people.sideLabel(r())]),G(e,i)}),E(s),E(o);var u=I(o);Y(u,21,()=>B(n),e=>e.number,(e,n)=>{var i=a8(),a=N(i),o=N(a),s=F(o,!0);E(a),Y(I(a),17,()=>B(r),({side:e,seat:t})=>t,(e,r)=>{let i=()=>B(r).side,a=()=>B(r).seat,o=k(()=>S0(B(n).points,a()));var s=i8(),c=N(s),l=I(c),u=e=>{var t=n8();vh(N(t),{name:`mitre`}),E(t),L(e=>Z(t,`aria-label`,e),[()=>$(`role-pope`)]),G(e,t)},d=e=>{var t=r8(),r=F(t);L(e=>K(r,`(${e??``})`),[()=>B(n).run?v6(B(n).run):$(`tricks`,{tricks:C0(B(n).tricks,i())})]),G(e,t)};q(l,e=>{B(n).pope_decided&&B(n).pope===a()?e(u):!t.scene.titles&&B(o)&&e(d,1)}),E(s),L(()=>K(c,`${(B(o)||(t.scene.titles?0:`–`))??``} `)),G(e,s)}),E(i),L((e,t,r)=>{X(i,1,e,`svelte-8fezen`),Z(o,`href`,t),Z(o,`aria-label`,r),K(s,B(n).number)},[()=>J({closes:t.scene.titles&&_6(B(n).number+1).hand===1}),()=>t.linkTo(B(n).number),()=>$(`sheet.review`,{hand:B(n).number})]),G(e,i)}),E(u);var d=I(u);Y(d,21,()=>[[`total`,t.scene.totals],[`titles`,t.scene.titles]],([e,t])=>e,(e,t)=>{let n=Tt(()=>_(B(t),2)),i=()=>B(n)[0],a=()=>B(n)[1];var o=W(),s=P(o),c=e=>{var t=s8(),n=N(t),o=F(n,!0);Y(I(n),17,()=>B(r),({seat:e})=>e,(e,t)=>{let n=()=>B(t).seat;var r=o8(),i=F(r,!0);L(e=>K(i,e),[()=>S0(a(),n())]),G(e,r)}),E(t),L(e=>K(o,e),[()=>$(`sheet.${i()}`)]),G(e,t)};q(s,e=>{a()&&e(c)}),G(e,o)}),E(d),E(a);var f=F(I(a,2),!0);L((e,t)=>{K(l,e),K(f,t)},[()=>$(`sheet.hand`),()=>$(t.scene.titles?`sheet.treikort`:`sheet.alkort`,{...t.people.setup.rules})]),G(e,i),O()}function u8({rules:e}){return[e.target&&$(`house-target.summary`,{target:e.target}),e.rounds&&$(`house-rounds.summary`,{rounds:e.rounds}),e.ranking&&e.ranking!==`king-high`&&$(`house-ranking.${e.ranking}-note`),e.tribute===`every-hand`&&$(`house-tribute.summary`)].filter(Boolean).join(` `)}var d8=U(`<p class="note"> </p>`);function f8(e,t){D(t,!0);var n=W(),r=P(n),i=e=>{{let n=k(()=>$(`allow-hints`));ng(e,{get label(){return B(n)},get checked(){return t.room.hints},onchange:e=>t.session.command(`/settings`,{hints:e})})}},a=e=>{var n=d8(),r=F(n,!0);L(e=>K(r,e),[()=>$(t.room.hints?`allow-hints.on`:`allow-hints.off`)]),G(e,n)};q(r,e=>{t.session.isHost?e(i):e(a,-1)}),G(e,n),O()}var p8=U(`<div class="invitation svelte-6mv1g1"><svg role="img" class="svelte-6mv1g1"><path></path></svg> <div class="stack svelte-6mv1g1"><p> </p> <!></div></div>`),m8=U(`<p> </p> <code class="svelte-6mv1g1"></code>`,1),h8=U(`<p role="alert"> </p>`);function g8(e,t){D(t,!0);var n=W();Sl(P(n),()=>t.session.ask(`GET`,`/invitation`),null,(e,t)=>{var n=k(()=>{var{url:e,qr:n}=B(t);return{url:e,qr:n}}),r=k(()=>B(n).url),i=k(()=>B(n).qr),a=W(),o=P(a),s=e=>{let t=k(()=>B(i).size+8);var n=p8(),a=N(n),o=F(a),s=I(a,2),c=N(s),l=F(c,!0),u=I(c,2);{let e=k(()=>$(`invite.link`));m4(u,{get url(){return B(r)},get label(){return B(e)}})}E(s),E(n),L((e,n)=>{Z(a,`viewBox`,`-4 -4 ${B(t)??``} ${B(t)??``}`),Z(a,`aria-label`,e),Z(o,`d`,B(i).path),K(l,n)},[()=>$(`invite.qr`),()=>$(`invite.note`)]),G(e,n)},c=e=>{var t=m8(),n=P(t),r=F(n,!0),i=I(n,2);i.textContent=`alkort serve --listen 0.0.0.0:${location.port??``}`,L(e=>K(r,e),[()=>$(`loopback-only`)]),G(e,t)};q(o,e=>{B(r)&&B(i)?e(s):e(c,-1)}),G(e,a)},(e,t)=>{var n=h8(),r=F(n,!0);L(e=>K(r,e),[()=>t_(B(t))]),G(e,n)}),G(e,n),O()}var _8=U(`<button class="button danger"><!> </button>`),v8=U(`<button class="button" data-first=""> </button> <button class="button danger"> </button>`,1),y8=U(`<p> </p>`),b8=U(`<!> <!> <!>`,1);function x8(e,t){D(t,!0);let n=j(null);async function r(){await(B(n)===`leave`?t.session.command(`/leave`):t.session.command(``,{},`DELETE`))&&(np(t.session.id),u_(``))}var i=b8(),a=P(i),o=e=>{var t=_8(),r=N(t);vh(r,{name:`leave`});var i=I(r,1,!0);E(t),L(e=>K(i,e),[()=>$(`leave`)]),V(`click`,t,()=>M(n,`leave`)),G(e,t)};q(a,e=>{t.session.hasCompany&&e(o)});var s=I(a,2),c=e=>{var t=_8(),r=N(t);vh(r,{name:`bin`});var i=I(r,1,!0);E(t),L(e=>K(i,e),[()=>$(`delete`)]),V(`click`,t,()=>M(n,`delete`)),G(e,t)};q(s,e=>{t.session.isHost&&e(c)});var l=I(s,2),u=e=>{{let t=e=>{var t=v8(),i=P(t),a=F(i,!0),o=I(i,2),s=F(o,!0);L((e,t)=>{K(a,e),K(s,t)},[()=>$(`cancel`),()=>$(`${B(n)}.confirm`)]),V(`click`,i,()=>M(n,null)),V(`click`,o,r),G(e,t)},i=k(()=>$(B(n)));eg(e,{get title(){return B(i)},onclose:()=>M(n,null),actions:t,children:(e,t)=>{var r=y8(),i=F(r,!0);L(e=>K(i,e),[()=>$(`${B(n)}.warning`)]),G(e,r)},$$slots:{actions:!0,default:!0}})}};q(l,e=>{B(n)&&e(u)}),G(e,i),O()}H([`click`]);var S8=U(`<button class="button"><!> </button>`),C8=U(`<a class="button"><!> </a>`),w8=U(`<p class="note"> </p> <div class="items svelte-fvdztv"><!> <!> <!> <!> <!> <a class="button" href="#/"><!> </a> <!></div>`,1),T8=U(`<!> <!> <h3> </h3> <!>`,1),E8=U(`<p class="note"> </p>`),ex=U(`<!> <!>`,1),tx=U(`<p> </p> <!>`,1);function nx(e,t){D(t,!0);let n=(e,t=p,n=p)=>{var i=S8(),a=N(i);vh(a,{get name(){return n()}});var o=I(a,1,!0);E(i),L(e=>K(o,e),[()=>$(t())]),V(`click`,i,()=>M(r,t(),!0)),G(e,i)},r=j(null);var i=W(),a=P(i),o=e=>{{let r=k(()=>$(`game-${t.room.setup.game}`));eg(e,{get title(){return B(r)},get onclose(){return t.onclose},children:(e,r)=>{var i=w8(),a=P(i),o=F(a),s=I(a,2),c=N(s);n(c,()=>`rules`,()=>`book`);var l=I(c,2);n(l,()=>`settings`,()=>`sliders`);var u=I(l,2);n(u,()=>`players`,()=>`friends`);var d=I(u,2),f=e=>{n(e,()=>`personal-link`,()=>`link`)};q(d,e=>{t.room.you&&e(f)});var p=I(d,2),m=e=>{var n=C8(),r=N(n);vh(r,{name:`download`});var i=I(r,1,!0);E(n),L(e=>{Z(n,`href`,`api/tables/${t.session.id??``}/record`),Z(n,`download`,`${t.room.setup.game??``}.toml`),K(i,e)},[()=>$(`download-record`)]),G(e,n)};q(p,e=>{t.session.sheet.length&&e(m)});var h=I(p,2),g=N(h);vh(g,{name:`home`});var _=I(g,1,!0);E(h);var v=I(h,2),y=e=>{x8(e,{get session(){return t.session}})};q(v,e=>{t.room.you&&e(y)}),E(s),L((e,t,n)=>{K(o,`${e??``} ${t??``}`),K(_,n)},[()=>u8(t.room.setup),()=>t.room.practice?$(`practice`):``,()=>$(t.room.you?`put-aside`:`home`)]),G(e,i)},$$slots:{default:!0}})}},s=e=>{ig(e,{get onclose(){return t.onclose}})},c=e=>{{let n=k(()=>$(B(r)));eg(e,{get title(){return B(n)},get onclose(){return t.onclose},children:(e,n)=>{var i=W(),a=P(i),o=e=>{T3(e,{get setup(){return t.room.setup},level:3})},s=e=>{var n=T8(),r=P(n);e8(r,{get session(){return t.session},get room(){return t.room},get people(){return t.people}});var i=I(r,2);f8(i,{get session(){return t.session},get room(){return t.room}});var a=I(i,2),o=F(a,!0);g8(I(a,2),{get session(){return t.session}}),L(e=>K(o,e),[()=>$(`invite`)]),G(e,n)},c=e=>{var n=tx(),r=P(n),i=F(r,!0);Sl(I(r,2),()=>Cg().catch(()=>null),null,(e,n)=>{let r=k(()=>B(n)?.base_url??location.href);var i=ex(),a=P(i);{let e=k(()=>$(`personal-link`));m4(a,{get url(){return new URL(`#/t/${t.session.id}/seat/${t.session.token}`,B(r)).href},get label(){return B(e)}})}var o=I(a,2),s=e=>{var t=E8(),n=F(t,!0);L(e=>K(n,e),[()=>$(`personal-link.loopback`)]),G(e,t)};q(o,e=>{B(n)&&!B(n).base_url&&e(s)}),G(e,i)}),L(e=>K(i,e),[()=>$(`personal-link.note`)]),G(e,n)};q(a,e=>{B(r)===`rules`?e(o):B(r)===`players`?e(s,1):e(c,-1)}),G(e,i)},$$slots:{default:!0}})}};q(a,e=>{B(r)?B(r)===`settings`?e(s,1):e(c,-1):e(o)}),G(e,i),O()}H([`click`]);var rx=U(`<!> <!>`,1),ix=U(`<h2> </h2> <!>`,1),ax=U(`<h2> </h2> <!> <!>`,1),ox=U(`<p> </p> <!>`,1);function sx(e,t){D(t,!0);let n=e=>{l8(e,{get people(){return t.people},get scene(){return B(s)},get rows(){return t.session.sheet},linkTo:f})},r=j(null),i=j(!1),a=new ib,o=k(()=>t.session.stage),s=k(()=>t.beat.scene),c=k(()=>$(`game-${t.room.setup.game}`)),l=k(()=>t.room.you&&(t.session.hasCompany||t.session.chat.length)),u=k(()=>!!t.session.latest?.legal.length),d=k(()=>t.session.mayMove?a.advice(t.session,t.people):null),f=e=>`#/review/${t.session.id}/${e}`,p=()=>void M(r,null);function m(){B(s).winners?M(i,!1):M(r,`sheet`)}var h=rx();od(`1msgr0o`,e=>{_a(e=>{ti.title=`${e??``}${B(c)??``}`},[()=>B(u)?`● ${$(`your-turn`)} · `:``])});var g=P(h);{let e=e=>{bb(e,{get people(){return t.people},get scene(){return B(s)},onclick:m})},i=e=>{var n=rx(),i=P(n),a=e=>{{let n=k(()=>$(`chat`)),i=k(()=>Q.chatMuted?0:t.session.unread);u2(e,{icon:`chat`,get label(){return B(n)},get badge(){return B(i)},onclick:()=>M(r,`chat`)})}};q(i,e=>{B(l)&&e(a)});var o=I(i,2);{let e=k(()=>$(`menu`));u2(o,{icon:`menu`,get label(){return B(e)},onclick:()=>M(r,`menu`)})}G(e,n)},f=e=>{gb(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people}})},p=e=>{var n=W(),i=P(n),o=e=>{{let n=k(()=>$(t.room.you?`watching.next-deal`:`watching`));u2(e,{icon:`friends`,get label(){return B(n)},onclick:()=>M(r,`players`)})}},c=e=>{{let t=k(()=>$(`sheet`));u2(e,{icon:`sheet`,get label(){return B(t)},onclick:m})}},l=e=>{var n=rx(),r=P(n),i=e=>{{let n=k(()=>$(`hint`)),r=k(()=>!t.session.mayMove||!B(u));u2(e,{icon:`hint`,get label(){return B(n)},get disabled(){return B(r)},onclick:()=>a.asking||a.ask(t.session)})}};q(r,e=>{t.room.hints&&e(i)});var o=I(r,2),s=e=>{{let n=k(()=>$(`take-back`)),r=k(()=>!t.room.can_take_back||!t.session.hasActed||!t.session.mayMove);u2(e,{icon:`undo`,get label(){return B(n)},get disabled(){return B(r)},onclick:()=>t.session.command(`/take-back`,{version:t.session.version})})}};q(o,e=>{t.session.hasCompany||e(s)}),G(e,n)};q(i,e=>{B(s).seat?B(s).winners?e(c,1):e(l,-1):e(o)}),G(e,n)},h=e=>{var i=ax(),a=P(i),o=F(a,!0),s=I(a,2);n(s);var c=I(s,2),u=e=>{var n=ix(),r=P(n),i=F(r,!0);d6(I(r,2),{get session(){return t.session}}),L(e=>K(i,e),[()=>$(`chat`)]),G(e,n)};q(c,e=>{B(l)&&B(r)!==`chat`&&e(u)}),L(e=>K(o,e),[()=>$(`sheet`)]),G(e,i)},_=k(()=>t.session.mayMove?e=>t.session.move(e):void 0);h2(g,{get title(){return B(c)},get people(){return t.people},get beat(){return t.beat},get onmove(){return B(_)},get proceed(){return B(o).dismissal},get advice(){return B(d)},bar:e,menu:i,notices:f,tools:p,side:h,$$slots:{bar:!0,menu:!0,notices:!0,tools:!0,side:!0}})}var _=I(g,2),v=e=>{nx(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people},onclose:p})},y=e=>{{let i=k(()=>$(B(r)));eg(e,{get title(){return B(i)},onclose:p,children:(e,i)=>{var a=W(),o=P(a),s=e=>{n(e)},c=e=>{d6(e,{get session(){return t.session}})},l=e=>{var n=ox(),r=P(n),i=F(r,!0);e8(I(r,2),{get session(){return t.session},get room(){return t.room},get people(){return t.people}}),L(e=>K(i,e),[()=>$(t.room.you?`watching.seated`:`watching.note`)]),G(e,n)};q(o,e=>{B(r)===`sheet`?e(s):B(r)===`chat`?e(c,1):e(l,-1)}),G(e,a)},$$slots:{default:!0}})}},b=e=>{var n=W();wl(P(n),()=>t.beat,e=>{{let n=k(()=>f(t.beat.ended.row.number));rb(e,{get people(){return t.people},get scene(){return B(s)},get ended(){return t.beat.ended},get reviewLink(){return B(n)},onclose:()=>B(o).advance()})}}),G(e,n)},x=e=>{{let r=k(()=>f(B(s).hand_number));ub(e,{get session(){return t.session},get room(){return t.room},get people(){return t.people},get sheet(){return n},get winners(){return B(s).winners},get reviewLink(){return B(r)},onclose:()=>M(i,!0)})}};q(_,e=>{B(r)===`menu`?e(v):B(r)?e(y,1):t.beat.ended&&B(o).waiting?e(b,2):B(s).winners&&B(o).settled&&!B(i)&&e(x,3)}),G(e,h),O()}var cx=25e3,lx=4e3,ux=[`unknown-table`,`bad-token`],dx=class{table;token;listener;#e;#t;#n=null;#r=0;#i=0;#a=new AbortController;constructor(e,t,n){this.table=e,this.token=t,this.listener=n;let{signal:r}=this.#a,i=()=>{(!this.#e||Date.now()-this.#r>cx/2)&&this.#o()};document.addEventListener(`visibilitychange`,()=>document.hidden||i(),{signal:r}),addEventListener(`online`,i,{signal:r}),addEventListener(`offline`,()=>this.#l(),{signal:r}),this.#o()}resync(){this.#n=null,this.#o()}close(){this.#a.abort(),this.#u()}#o(){if(this.#a.signal.aborted)return;this.#u();let e=new URL(`api/tables/${this.table}/live`,location.href);e.protocol=e.protocol.replace(`http`,`ws`);let t=this.#e=new WebSocket(e);t.onopen=()=>t.send(JSON.stringify({token:this.token,after:this.#n})),t.onmessage=({data:e})=>this.#s(JSON.parse(e)),t.onclose=()=>this.#l(),this.#c()}#s(e){if(e.type===`closed`)return ux.includes(e.code)?(this.close(),this.listener.ended(e.code)):this.#l();this.#i=0,this.#c(),`seq`in e&&(this.#n=e.seq),this.listener.connected(!0),this.listener.message(e)}#c(){this.#r=Date.now(),clearTimeout(this.#t),this.#t=setTimeout(()=>this.#l(),cx)}#l(){this.#u(),this.listener.connected(!1);let e=Math.min(lx,250*2**this.#i++)*(.5+Math.random()/2);this.#t=setTimeout(()=>this.#o(),e)}#u(){clearTimeout(this.#t),this.#e&&=(this.#e.onmessage=this.#e.onclose=null,this.#e.close(),void 0)}},fx=6e3,px=[`play`,`pass`,`exchange`,`give-back`],mx=[`stale-version`,`offline`];function hx(e,{seat:t}){return e.some(e=>e.type===`give-highest`?e.to===t:e.seat===t&&px.includes(e.type))}var gx=class{id;stage=new v2;#e=j(null);get room(){return B(this.#e)}set room(e){M(this.#e,e)}#t=j(null);get latest(){return B(this.#t)}set latest(e){M(this.#t,e)}#n=j([]);get sheet(){return B(this.#n)}set sheet(e){M(this.#n,e)}#r=j([]);get chat(){return B(this.#r)}set chat(e){M(this.#r,e)}#i=j(0);get unread(){return B(this.#i)}set unread(e){M(this.#i,e,!0)}#a=j(null);get overheard(){return B(this.#a)}set overheard(e){M(this.#a,e)}#o=j(null);get connected(){return B(this.#o)}set connected(e){M(this.#o,e,!0)}#s=j(null);get gone(){return B(this.#s)}set gone(e){M(this.#s,e,!0)}#c=j(0);get version(){return B(this.#c)}set version(e){M(this.#c,e,!0)}#l=j(!1);get hasActed(){return B(this.#l)}set hasActed(e){M(this.#l,e,!0)}#u=j(null);#d=null;#f;#p=k(()=>this.room&&new w0(this.room.setup,this.#m,this.room.seats));get people(){return B(this.#p)}set people(e){M(this.#p,e)}constructor(e){this.id=e}get#m(){return this.latest?this.latest.seat:this.room?.you??null}get mayMove(){return this.stage.settled&&this.connected===!0&&B(this.#u)!==this.version}get isHost(){return!!this.room?.you&&this.room?.you===this.room?.host}get hasCompany(){return this.room?.seats.some(({seat:e,kind:t})=>t===`human`&&e!==this.room?.you)??!1}get token(){return this.#d}open(){this.close(),this.gone=null,this.#d=ep(this.id),this.#f=new dx(this.id,this.#d,{message:e=>this.#h(e),connected:e=>this.connected=e,ended:e=>{e===`bad-token`&&np(this.id),this.gone=e}})}close(){this.#f?.close(),this.stage.stop()}ask(e,t,n){return xg(e,`tables/${this.id}${t}`,{token:this.#d,body:n})}command(e,t={},n=`POST`){return f_(()=>bg(n,`tables/${this.id}${e}`,{token:this.#d,body:t}))}async move(e){let t=M(this.#u,this.version,!0);await f_(()=>this.ask(`POST`,`/moves`,{version:t,move:e}).catch(e=>{if(M(this.#u,null),this.#f?.resync(),!(e instanceof vg&&mx.includes(e.code)))throw e}))}join(e){return f_(async()=>{let{token:t}=await this.ask(`POST`,`/join`,{name:Q.name.trim(),seat:e});tp(this.id,{token:t}),this.open()})}#h(e){switch(e.type){case`snapshot`:return this.#g(e);case`frame`:return this.#_(e.frame);case`room`:return this.room=e.room,this.version=e.version,this.#y();case`chat`:return this.chat=[...this.chat.slice(-199),e.line],Q.chatMuted||e.line.seat===this.room?.you?void 0:(this.unread++,this.overheard=e.line,setTimeout(()=>this.overheard===e.line&&(this.overheard=null),fx),ny(`${e.line.name}: ${e.line.text}`))}}#g({room:e,version:t,sheet:n,chat:r,scene:i,events:a}){let o=!this.latest;if(Object.assign(this,{room:e,version:t,sheet:n,chat:r,latest:i}),this.#y(),!i)return;this.hasActed=hx(a,i);let s=o&&i.seat&&!this.hasActed;this.stage.cutTo(s?t0({dealt:!0,events:a,scene:i,ended:null},null,this.#v):[e0(i)])}#_(e){let t=this.latest;this.latest=e.scene,this.version=e.version,this.hasActed=!e.dealt&&(this.hasActed||hx(e.events,e.scene)),e.ended&&(this.sheet=[...this.sheet.slice(0,e.ended.row.number-1),e.ended.row]),(e.ended||e.dealt)&&this.#y(),this.stage.add(t0(e,t,this.#v))}#v=()=>{if(!this.people)throw Error(`a frame arrived before its room`);return this.people};#y(){let{room:e,latest:t}=this;if(!e?.you||!ep(this.id))return;let n=e.seats.filter(({seat:t,kind:n})=>n===`human`&&t!==e.you);tp(this.id,{game:e.setup.game,hand:t?.hand_number??0,friends:n.map(({seat:e})=>this.#v().name(e)),outcome:t?.winners?t.winners.includes(e.you)?`won`:`lost`:null})}},_x=U(`<section class="panel stack"><h2 class="svelte-4sqm5a"> </h2> <!></section>`),vx=U(`<!> <!> <div class="row"><!></div>`,1),yx=U(`<button class="button primary"> </button>`),bx=U(`<p> <a> </a></p> <!> <section class="panel stack"><h2 class="svelte-4sqm5a"> </h2> <!> <!></section> <!> <div class="waiting panel stack svelte-4sqm5a"><p role="status"> </p> <!></div>`,1);function xx(e,t){D(t,!0);let n=e=>{var n=_x(),r=N(n),i=F(r,!0);g8(I(r,2),{get session(){return t.session}}),E(n),L(e=>K(i,e),[()=>$(`invite`)]),G(e,n)},r=k(()=>t.room.seats.filter(({kind:e})=>e===`open`).length);{let i=k(()=>$(`game-${t.room.setup.game}`));h1(e,{get title(){return B(i)},children:(e,i)=>{var a=bx(),o=P(a),s=N(o),c=I(s),l=F(c,!0);E(o);var u=I(o,2),d=e=>{n(e)};q(u,e=>{t.session.isHost&&e(d)});var f=I(u,2),p=N(f),m=F(p,!0),h=I(p,2);e8(h,{get session(){return t.session},get room(){return t.room},get people(){return t.people}}),f8(I(h,2),{get session(){return t.session},get room(){return t.room}}),E(f);var g=I(f,2),_=e=>{var r=vx(),i=P(r),a=e=>{n(e)};q(i,e=>{t.session.isHost||e(a)});var o=I(i,2),s=e=>{var n=_x(),r=N(n),i=F(r,!0);d6(I(r,2),{get session(){return t.session}}),E(n),L(e=>K(i,e),[()=>$(`chat`)]),G(e,n)};q(o,e=>{t.session.hasCompany&&e(s)});var c=I(o,2);x8(N(c),{get session(){return t.session}}),E(c),G(e,r)};q(g,e=>{t.room.you&&e(_)});var v=I(g,2),y=N(v),b=F(y,!0),x=I(y,2),S=e=>{var n=yx(),r=F(n,!0);L(e=>K(r,e),[()=>$(`host.start`)]),V(`click`,n,()=>t.session.command(`/start`,{level:Q.level})),G(e,n)};q(x,e=>{t.session.isHost&&e(S)}),E(v),L((e,n,r,i)=>{K(s,`${e??``} `),Z(c,`href`,`#/rules/${t.room.setup.game??``}`),K(l,n),K(m,r),K(b,i)},[()=>u8(t.room.setup),()=>$(`rules`),()=>$(t.room.you?`seats`:`seats.choose`),()=>t.session.connected?$(`seats.waiting`,{free:B(r)}):$(`reconnecting`)]),G(e,a)},$$slots:{default:!0}})}O()}H([`click`]);var Sx=U(`<button class="button"> </button>`),Cx=U(`<p> </p> <div class="row"><a class="button primary" href="#/"> </a> <!></div>`,1),wx=U(`<p role="status"> </p>`);function Tx(e,t){D(t,!0);let n=new gx(mc(()=>t.id));nf(()=>(n.open(),()=>n.close()));var r=W();wc(`storage`,ei,function(){!n.token&&ep(t.id)&&n.open()});var i=P(r),a=e=>{{let t=k(()=>$(`gone-${n.gone}`));h1(e,{get title(){return B(t)},children:(e,t)=>{var r=Cx(),i=P(r),a=F(i,!0),o=I(i,2),s=N(o),c=F(s,!0),l=I(s,2),u=e=>{var t=Sx(),r=F(t,!0);L(e=>K(r,e),[()=>$(`watch`)]),V(`click`,t,()=>n.open()),G(e,t)};q(l,e=>{n.gone===`bad-token`&&e(u)}),E(o),L((e,t)=>{K(a,e),K(c,t)},[()=>$(`gone-${n.gone}.note`),()=>$(`new-game`)]),G(e,r)},$$slots:{default:!0}})}},o=e=>{sx(e,{get session(){return n},get room(){return n.room},get people(){return n.people},get beat(){return n.stage.beat}})},s=e=>{xx(e,{get session(){return n},get room(){return n.room},get people(){return n.people}})},c=e=>{{let t=k(()=>$(`connecting`));h1(e,{get title(){return B(t)},children:(e,t)=>{var n=wx(),r=F(n,!0);L(e=>K(r,e),[()=>$(`reconnecting`)]),G(e,n)},$$slots:{default:!0}})}};q(i,e=>{n.gone?e(a):n.room&&n.people&&n.stage.beat?e(o,1):n.room&&n.people?e(s,2):n.connected===!1&&e(c,3)}),G(e,r),O()}H([`click`]);var Ex=U(`<button class="button primary" data-first=""> </button>`),e5=U(`<p role="alert"><!></p>`);function t5(e,t){D(t,!0);let n=()=>void(d_.words=null);var r=W(),i=P(r),a=e=>{{let t=e=>{var t=Ex(),r=F(t,!0);L(e=>K(r,e),[()=>$(`ok`)]),V(`click`,t,n),G(e,t)},r=k(()=>$(`failed`));eg(e,{get title(){return B(r)},onclose:n,actions:t,children:(e,t)=>{var n=e5(),r=N(n);{let e=k(()=>d_.words());a_(r,{get text(){return B(e)}})}E(n),G(e,n)},$$slots:{actions:!0,default:!0}})}};q(i,e=>{d_.words&&e(a)}),G(e,r),O()}H([`click`]);var n5=U(`<p> </p>`),r5=U(`<!> <!> <div class="unseen" role="log"></div>`,1);(function(e,t){return hl(e,t)})(function(e,t){D(t,!0);let n=new sf(`prefers-color-scheme: dark`),r=k(()=>l_.parts),i=k(()=>_(B(r),4)),a=k(()=>B(i)[0]),o=k(()=>g(B(i)[1],``)),s=k(()=>B(i)[2]),c=k(()=>B(i)[3]),l=k(()=>/^[\w-]+$/.test(B(o)));(function(e){return sa(`$effect.pre`),ca(0,e)})(()=>{let e=document.documentElement;e.lang=Q.language,e.dataset.theme=Q.theme===`auto`?n.current?`dark`:`light`:Q.theme,e.dataset.fourColours=String(Q.fourColours)});var u=r5(),d=P(u);wl(d,()=>l_.parts,e=>{var t=W(),n=P(t),r=e=>{o6(e,{get id(){return B(o)},get token(){return B(c)}})},i=e=>{Tx(e,{get id(){return B(o)}})},u=e=>{r6(e,{get game(){return B(o)}})},d=e=>{{let t=k(()=>Number(B(s)));b2(e,{get course(){return B(o)},get number(){return B(t)}})}},f=e=>{{let t=k(()=>B(l)?B(o):``);E2(e,{get id(){return B(t)}})}},p=e=>{{let t=k(()=>Number(B(s))||1);f3(e,{get page(){return B(a)},get source(){return B(o)},get hand(){return B(t)},get seat(){return B(c)}})}},m=e=>{a4(e,{})},h=e=>{d1(e,{})};q(n,e=>{B(a)===`t`&&B(l)&&B(s)===`seat`&&B(c)?e(r):B(a)===`t`&&B(l)?e(i,1):B(a)===`rules`?e(u,2):B(a)===`learn`?e(d,3):B(a)===`puzzles`?e(f,4):(B(a)===`review`||B(a)===`record`)&&B(l)?e(p,5):B(a)===`import`?e(m,6):e(h,-1)}),G(e,t)});var f=I(d,2);t5(f,{});var p=I(f,2);Y(p,21,()=>ey,({id:e,text:t})=>e,(e,t)=>{let n=()=>B(t).text;var r=n5(),i=F(r,!0);L(()=>K(i,n())),G(e,r)}),E(p),G(e,u),O()},{target:document.body});